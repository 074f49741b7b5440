#pragma once

#include "project/project.h"

// A project's keys, apart from what they do to a frame.

namespace scumble {

inline constexpr double kLatestKey = 86400;  // seconds

// Those that say where the camera stands. They are keyed together.
inline constexpr std::array kCameraPaths{"camera.yaw"sv,      "camera.pitch"sv, "camera.roll"sv,
                                         "camera.distance"sv, "camera.pivot"sv, "camera.fov"sv};

// The output's settings and the holds lay out the timeline, so they cannot change along it. Nor can the up axis.
bool can_be_keyed(std::string_view path);

bool is_camera_keyed(const Project& project);

// A parameter with its value in a key. It lasts as long as the key.
Field field_of(Key& key, const Field& parameter);

// Every parameter, and then every key.
std::vector<Field> fields_and_keys(Project& project);

// Adds a key whose value is given as `--set` takes it, and returns it. Throws UsageError.
Field add_key(Project& project, const Field& parameter, double seconds, std::string_view text, Ease ease);

// Gives each of the fields that has keys its value at that time.
void apply_keys(const Keys& keys, const std::vector<Field>& fields, double seconds, double lag = 0);

// The sum over time of a rate, which may be keyed.
double accumulated(const Keys& keys, const Field& rate, double seconds);

// Of all curves, rising, and each once.
std::vector<double> key_times(const Keys& keys);

// Those of all the parameters under a heading, such as "camera".
void remove_keys_of(Project& project, std::string_view group);

// Removes the keys of layers and models that are gone.
void drop_stray_keys(Project& project);

}  // namespace scumble
