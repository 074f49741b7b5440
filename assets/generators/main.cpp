// Makes the brushes and the example models. Its output is kept in the repository: `./run assets` refreshes it.
#include "core/error.h"
#include "generators.h"

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw scumble::UsageError("usage: make_assets REPOSITORY SCRATCH_FOLDER");
    const std::filesystem::path root = argv[1];
    scumble::write_brushes(root / "brushes");
    scumble::write_hatches(root / "brushes/hatches");
    scumble::write_still_life(root / "assets/examples/still-life.obj");
    scumble::write_haystacks(root / "assets/examples/haystacks.obj");
    scumble::write_lighthouse(root / "assets/examples/lighthouse.obj");
    scumble::write_beach_ball(root / "assets/examples/beach-ball.glb");
    scumble::write_creature(root / "assets/examples/creature.scumble");
    const std::filesystem::path scratch = argv[2];
    scumble::write_glassware(scratch / "glassware.obj");
    scumble::write_window(scratch);
    scumble::write_lake(scratch);
    scumble::write_island_map(scratch);
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
