#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "project/project.h"

namespace scumble {

glm::vec3 up_direction(UpAxis up);

// Upright space is model space turned so that y is up.
glm::mat3 upright_from_model(UpAxis up);

// View space has x right, y up and z toward the viewer.
glm::mat3 view_axes_from_model(const Camera& camera);
glm::mat4 view_from_model(const Camera& camera);
glm::vec3 eye_position(const Camera& camera);

// In picture heights: a point at (x, y, -depth) in view space lands at focal * (x, y) / depth.
float focal_length(const Camera& camera);

// The way from the eye to a point of the picture, in perspective and one unit deep.
glm::vec3 ray_through(const Camera& camera, glm::vec2 point);

// What lies at a point of the picture, as deep as the pivot. It is the same with perspective and without.
glm::vec3 point_at_pivot_depth(const Camera& camera, glm::vec2 point);

// In degrees, from -180 to 180.
float wrap_angle(double degrees);

// The project's camera, with a distance of 0 worked out so that the models fit in every pose, at every angle that it
// turns to.
Camera framed_camera(const Project& project);

// Puts the camera at `eye`, facing `target`. Both are in model space.
void look_at(Camera& camera, glm::vec3 eye, glm::vec3 target);

// Puts the camera where the one that `camera.from` names is at that time, if there is one.
void look_through_file_camera(Project& project, double seconds, double lag);

// Upright space is what a light that is fixed to the world is given in.
glm::mat3 view_from_upright(const Camera& camera);

// The unit direction to the light, in view space.
glm::vec3 light_in_view(const Light& light, const Camera& camera);

}  // namespace scumble
