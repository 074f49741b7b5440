#include <tiny_obj_loader.h>
#include <glm/gtc/constants.hpp>

#include <fstream>

#include "bench/bench.h"
#include "core/error.h"
#include "support/files.h"

namespace scumble::test {
namespace {

// A ring with ripples, of 2·side² triangles.
void write_scan(const std::filesystem::path& path, int side, bool has_uvs_and_normals) {
  std::ofstream file(path);
  for (int point = 0; point < side * side; ++point) {
    const glm::dvec2 uv = glm::dvec2(glm::ivec2(point / side, point % side)) / static_cast<double>(side);
    const glm::dvec2 angle = glm::two_pi<double>() * uv;
    const glm::dvec3 core(std::cos(angle.x), 0, std::sin(angle.x));
    const glm::dvec3 out = core * std::cos(angle.y) + glm::dvec3(0, std::sin(angle.y), 0);
    const glm::dvec3 place = core + out * (0.4 + 0.03 * std::sin(9 * angle.x) * std::sin(7 * angle.y));
    file << fmt::format("v {:.6f} {:.6f} {:.6f}\n", place.x, place.y, place.z);
    if (has_uvs_and_normals)
      file << fmt::format("vt {:.6f} {:.6f}\nvn {:.4f} {:.4f} {:.4f}\n", uv.x, uv.y, out.x, out.y, out.z);
  }
  for (int point = 0; point < side * side; ++point) {
    const auto corner = [&](int along, int across) {
      const int number = (point / side + along) % side * side + (point + across) % side + 1;
      return has_uvs_and_normals ? fmt::format("{0}/{0}/{0}", number) : std::to_string(number);
    };
    file << fmt::format("f {0} {2} {1}\nf {0} {3} {2}\n", corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
  }
}

}  // namespace

void time_scans() {
  const TempFolder folder;
  fmt::print(
      "| Triangles | The file has | tinyobjloader, s | First picture, s | Memory, GB |\n|---:|---|---:|---:|---:|\n");
  for (const auto& [side, is_full] : {std::pair(316, false), {1000, false}, {1000, true}, {3163, false}}) {
    write_scan(folder / "scan.obj", side, is_full);
    const double parsing = median_ms(3, [&] { tinyobj::ObjReader().ParseFromFile(folder / "scan.obj"); });
    double kilobytes = 0;
    const double painting = median_ms(3, [&] {
      const Outcome outcome =
          run_scumble(folder, "render scan.obj -o a.png --size 1280x720 --overwrite", "/usr/bin/time -f %M");
      if (outcome.status != 0) throw Error("{}", outcome.err);
      kilobytes = std::stod(outcome.err.substr(outcome.err.rfind('\n', outcome.err.size() - 2) + 1));
    });
    fmt::print("| {:.1f} million | {} | {:.2f} | {:.2f} | {:.2f} |\n", 2e-6 * side * side,
               is_full ? "UVs and normals too" : "Positions", parsing / 1000, painting / 1000, kilobytes * 1.024e-6);
  }
  fmt::print("\n");
}

}  // namespace scumble::test
