#ifndef NOISE_GLSL
#define NOISE_GLSL
// Randomness is a hash of a seed or of a place, so it is the same in every frame.

// The PCG generator's output function.
uint hash(uint value) {
  uint state = value * 747796405u + 2891336453u;
  uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
  return (word >> 22u) ^ word;
}

// Two numbers in 0..1. Each use has its own `draw`, so that changing one range leaves the others as they were.
vec2 random_pair(uint seed, uint draw) { return unpackUnorm2x16(hash(seed + draw * 0x9e3779b9u)); }

vec4 lattice_values(uint corner) {
  uint bits = (corner ^ corner >> 15u) * 0x2c1b3c6du;
  return unpackUnorm4x8((bits ^ bits >> 13u) * 0x297a2d39u);
}

// Four smooth values in -1..1, whose features are about a unit across.
vec4 smooth_noise(vec3 point) {
  const uvec3 kStrides = uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  const mat3 kAskew = mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0, 0.8, 0.6);  // or flat faces would show the lattice
  point = kAskew * point;
  uvec3 cell = uvec3(ivec3(floor(point))) * kStrides;
  vec3 far = smoothstep(0.0, 1.0, fract(point));
  vec4 rows[4];
  for (uint k = 0u; k < 4u; ++k) {
    uint corner = cell.x + cell.y + cell.z + (k & 1u) * kStrides.y + (k >> 1u) * kStrides.z;
    rows[k] = mix(lattice_values(corner), lattice_values(corner + kStrides.x), far.x);
  }
  return 2.0 * mix(mix(rows[0], rows[1], far.y), mix(rows[2], rows[3], far.y), far.z) - 1.0;
}

// Features of the size 2^octave. Two fixed patterns are blended, so that nothing swims as the size changes.
vec4 noise_of_size(vec3 point, float octave) {
  vec3 scaled = point * exp2(-floor(octave));
  float coarse = fract(octave);
  return sqrt(1.0 - coarse) * smooth_noise(scaled) + sqrt(coarse) * smooth_noise(0.5 * scaled);
}
#endif
