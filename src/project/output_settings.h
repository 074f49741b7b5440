#pragma once

#include <array>

#include "param/param.h"

namespace scumble {

using namespace std::string_view_literals;

enum class BitDepth : uint8_t { kEight, kSixteen };
inline constexpr std::array kBitDepthNames{"8"sv, "16"sv};

enum class Turn : uint8_t { kAuto, kCamera, kObject };
inline constexpr std::array kTurnNames{"auto"sv, "camera"sv, "object"sv};

inline constexpr std::array kPassNames{"layers"sv, "depth"sv, "normal"sv, "id"sv, "shadow"sv, "motion"sv};

inline constexpr int kMostFrames = 1'000'000;
inline constexpr float kMostSeconds = 3600;
inline constexpr float kMostTurn = 3600;  // degrees

struct Output {
  int width = 1920;
  int height = 1080;
  float fps = 24;
  int frames = 0;
  float seconds = 0;
  Turn turn = Turn::kAuto;
  float turntable = 360;
  bool transparent = false;
  BitDepth bits = BitDepth::kEight;
  int supersample = 1;
  float shutter = 0;
  int moments = 8;
  NameList passes;
  glm::ivec2 size() const { return {width, height}; }
  bool operator==(const Output&) const = default;
};

inline constexpr int kShortestOutputSide = 16;  // pixels
inline constexpr int kLongestOutputSide = 32768;

inline constexpr std::array kOutputParams{
    param<&Output::width>({.name = "width",
                           .unit = "px",
                           .min = kShortestOutputSide,
                           .max = kLongestOutputSide,
                           .logarithmic = true,
                           .help = "The width of pictures and videos."}),
    param<&Output::height>({.name = "height",
                            .unit = "px",
                            .min = kShortestOutputSide,
                            .max = kLongestOutputSide,
                            .logarithmic = true,
                            .help = "Their height. Strokes keep their share of it."}),
    param<&Output::fps>({.name = "fps",
                         .min = 1,
                         .max = 240,
                         .logarithmic = true,
                         .help = "Frames in a second of video. 23.976 stands for 24000/1001, and so on."}),
    param<&Output::frames>({.name = "frames",
                            .max = kMostFrames,
                            .logarithmic = true,
                            .zero = "auto",
                            .help = "The clip's length. 0 goes by `seconds`."}),
    param<&Output::seconds>(
        {.name = "seconds",
         .unit = "s",
         .max = kMostSeconds,
         .logarithmic = true,
         .zero = "auto",
         .help = "Its length at any frame rate. 0 gives that of the animation and the keys, or four seconds."},
        [](const Output& output) { return output.frames == 0; }),
    param<&Output::turn>({.name = "turn",
                          .choices = kTurnNames,
                          .help = "The turntable carries the camera round, or turns the models before it. With `auto` "
                                  "the camera goes round only if nothing else moves."}),
    param<&Output::turntable>({.name = "turntable",
                               .unit = "°",
                               .min = -kMostTurn,
                               .max = kMostTurn,
                               .help = "How far the turntable turns during the clip. Whole turns make a loop. On a "
                                       "relief, it is the lights that turn."}),
    param<&Output::transparent>(
        {.name = "transparent", .help = "Leaves the background clear. MP4, GIF and JPEG cannot hold that."}),
    param<&Output::bits>({.name = "bits", .choices = kBitDepthNames, .help = "For each channel of a PNG or an MKV."}),
    param<&Output::supersample>({.name = "supersample",
                                 .unit = "×",
                                 .min = 1,
                                 .max = 4,
                                 .help = "Files are painted this many times as large, and then shrunk."}),
    param<&Output::shutter>({.name = "shutter",
                             .unit = "°",
                             .max = 360,
                             .help = "Motion blur in files: 180 is film's, and 360 spans a whole frame."}),
    param<&Output::moments>(
        {.name = "moments", .min = 2, .max = 64, .help = "How many pictures are blended into each blurred frame."},
        [](const Output& output) { return output.shutter > 0; }),
    param<&Output::passes>({.name = "passes",
                            .names = NameRole::kPasses,
                            .help = "Further files for compositing: layers, depth, normal, id, shadow and motion."}),
};

// For how many frames each thing is held: 2 is animation on twos.
struct Hold {
  int pose = 1;
  int camera = 1;
  bool operator==(const Hold&) const = default;
};

inline constexpr std::array kHoldParams{
    param<&Hold::pose>({.name = "pose",
                        .unit = "frames",
                        .min = 1,
                        .max = 12,
                        .help = "Clips, and all keys but the camera's, move on this often: 2 is on twos."}),
    param<&Hold::camera>(
        {.name = "camera", .unit = "frames", .min = 1, .max = 12, .help = "The camera moves on this often."}),
};

}  // namespace scumble
