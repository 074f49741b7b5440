#ifndef QUATERNION_GLSL
#define QUATERNION_GLSL
// Turns, as xyzw.

mat3 axes_from_turn(vec4 q) {
  vec3 v = 2.0 * q.xyz / dot(q, q);
  return mat3(1.0 - dot(v, q.xyz)) + outerProduct(q.xyz, v) + q.w * mat3(0, v.z, -v.y, -v.z, 0, v.x, v.y, -v.x, 0);
}

// Each column of this table is a multiple of the answer, and the longest is the most exact.
vec4 turn_from_axes(mat3 m) {
  vec4 squares = 1.0 + vec4(m[0][0] - m[1][1] - m[2][2], m[1][1] - m[0][0] - m[2][2], m[2][2] - m[0][0] - m[1][1],
                            m[0][0] + m[1][1] + m[2][2]);
  vec3 sums = vec3(m[1][2] + m[2][1], m[2][0] + m[0][2], m[0][1] + m[1][0]);
  vec3 gaps = vec3(m[1][2] - m[2][1], m[2][0] - m[0][2], m[0][1] - m[1][0]);
  vec4 first = squares.x > squares.y ? vec4(squares.x, sums.zy, gaps.x) : vec4(sums.z, squares.y, sums.x, gaps.y);
  vec4 second = squares.z > squares.w ? vec4(sums.yx, squares.z, gaps.z) : vec4(gaps, squares.w);
  return normalize(max(squares.x, squares.y) > max(squares.z, squares.w) ? first : second);
}

// A turn and its negative are the same, so each is added on the side where the sum is.
void add_turn(inout vec4 sum, vec4 turn) { sum += dot(sum, turn) < 0.0 ? -turn : turn; }
#endif
