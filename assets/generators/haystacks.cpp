// Stacks of hay, and a few poplars beyond them. The field, hills and sky are the project's ground and backdrop.
#include "shapes.h"

namespace scumble {
namespace {

using glm::vec2, glm::vec3;

// A drum that leans outward, under a thatched cone with eaves.
Shape stack(vec3 place, float size) {
  const std::vector<vec2> outline{{1.02F, 0},     {0.9F, 0.12F},  {0.95F, 0.45F}, {1.02F, 0.72F}, {1.13F, 0.78F},
                                  {0.98F, 1.02F}, {0.66F, 1.42F}, {0.33F, 1.8F},  {0.12F, 2},     {0, 2.06F}};
  return {"hay", {56, 44}, [=](float turn, float along) {
            vec3 local = lathe(along_curve(outline, along), turn);
            const vec3 strands = place + local * vec3(1, 0.25F, 1);
            local *= 1 + 0.045F * mottle(place + local, 1.1F) + 0.018F * mottle(strands, 4.5F);
            const vec3 straw =
                glm::mix(vec3(0.9F, 0.52F, 0.2F), vec3(0.98F, 0.72F, 0.3F), 0.5F + 0.6F * mottle(strands, 2.2F));
            return Point{place + size * local,
                         glm::mix(straw, vec3(0.72F, 0.32F, 0.2F), 0.7F * (1 - glm::smoothstep(0.3F, 0.42F, along)))};
          }};
}

Shape poplar(vec3 place, float height) {
  const std::vector<vec2> outline{{0.015F, 0},   {0.02F, 0.08F}, {0.11F, 0.18F}, {0.135F, 0.4F},
                                  {0.1F, 0.68F}, {0.05F, 0.9F},  {0, 1}};
  return {"poplars", {14, 26}, [=](float turn, float along) {
            vec3 local = height * lathe(along_curve(outline, along), turn);
            const float clump = mottle(place + local, 3.2F);
            local *= vec3(1 + 0.3F * clump, 1, 1 + 0.3F * clump);
            return Point{place + local,
                         glm::mix(vec3(0.24F, 0.36F, 0.34F), vec3(0.45F, 0.5F, 0.26F), 0.5F + 0.6F * clump)};
          }};
}

}  // namespace

void write_haystacks(const std::filesystem::path& file) {
  write_shapes(file, "haystacks.cpp",
               {stack({1.3F, 0, 2.2F}, 1.15F), stack({-2.1F, 0, -0.6F}, 0.9F), stack({-0.2F, 0, -5}, 0.62F),
                poplar({-6.1F, 0, -5.4F}, 2.3F), poplar({-5.3F, 0, -6}, 1.8F), poplar({5.6F, 0, -5.6F}, 1.9F)});
}

}  // namespace scumble
