#pragma once

#include "support/scenes.h"

namespace scumble::test {

// One node and bone carry all of the soup. It has one clip, "move", of one second and as yet no tracks.
Rig rigid_rig(const Soup& soup);

Model rigged(Soup soup, Rig rig);

// In "move" it goes 2 along x and turns a quarter about z, evenly. Its camera, "rider", goes with it, 6 along z.
Model moving_ball();

// A long ball on a chain of bones, with five influences to a point and two morphs, all of which "move" moves.
Model worm(uint32_t bones, int rows = 24);

// The project, with that model in place of its first.
Project showing(Project project, Model model);

// Each is "PATH@FRAME=VALUE", and they are joined by straight lines.
Project keyed(Project project, Settings keys, Ease ease = Ease::kLinear);

}  // namespace scumble::test
