// Paints the owl, in the order in which a painter would: a block-in, feathers from the tail up, and last the face.
#include "easel_hand.h"
#include "generators.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "owl.h"
#include "project/fields.h"

namespace scumble {
namespace {

constexpr float kRound = 2 * glm::pi<float>();
constexpr glm::vec3 kUmber{92, 52, 36};
constexpr glm::vec3 kRusset{176, 92, 44};
constexpr glm::vec3 kTawny{222, 148, 66};
constexpr glm::vec3 kBuff{242, 200, 134};
constexpr glm::vec3 kCream{255, 242, 214};
constexpr glm::vec3 kSoot{30, 20, 24};
constexpr glm::vec3 kFront{0, 0, 1};
constexpr glm::vec2 kEye{0.215F, 1.6F};

glm::vec3 outward(float turn, float height) {
  const auto at = [&](float aside, float up) {
    return owl_surface(turn + aside, glm::clamp(height + up, kOwlBottom, kOwlTop));
  };
  return glm::normalize(glm::cross(at(0.01F, 0) - at(-0.01F, 0), at(0, 0.01F) - at(0, -0.01F)));
}

glm::vec3 downward(glm::vec3 normal, float slant) {
  const glm::vec3 aside = glm::normalize(glm::cross({0, 1, 0}, normal));
  return std::cos(slant) * glm::cross(aside, normal) + std::sin(slant) * aside;
}

// From the nearer eye, as seen from the front.
float from_eye(glm::vec3 place) { return place.z < 0 ? 1 : glm::distance({std::abs(place.x), place.y}, kEye); }

// From 0 on its back to 1 on its breast.
float paleness(float turn, float height) {
  return glm::smoothstep(0.25F, 0.75F, std::cos(turn)) * (1 - glm::smoothstep(1.3F, 1.6F, height));
}

// In rows from the bottom up, so that each lies over the one below.
template <class Paint>
void all_over(EaselHand& hand, glm::vec2 apart, Paint paint) {
  for (int row = 0; kOwlBottom + 0.03F + apart.y * static_cast<float>(row) < kOwlTop + apart.y / 2; ++row) {
    const float height = std::min(kOwlBottom + 0.03F + apart.y * static_cast<float>(row), kOwlTop - 0.015F);
    const int count = std::max(static_cast<int>(kRound * owl_surface(kRound / 4, height).x / apart.x), 7);
    for (const int first : {0, 1}) {
      for (int i = first; i < count; i += 2) {
        const float turn = kRound *
                           (static_cast<float>(i) + 0.5F * static_cast<float>(row) + hand.between(-0.3F, 0.3F)) /
                           static_cast<float>(count);
        paint(turn, glm::clamp(height + apart.y * hand.between(-0.35F, 0.35F), kOwlBottom + 0.004F, kOwlTop - 0.004F));
      }
    }
  }
}

// A direction from which no wing, foot or tail is in the way of that place, or of a stroke either way; or else zero.
glm::vec3 clear_view(EaselHand& hand, float turn, float height, glm::vec3 reach) {
  const glm::vec3 place = owl_surface(turn, height);
  for (const glm::vec3 aside : {glm::vec3(0), 0.8F * kFront, -0.8F * kFront, glm::vec3(0, 0.8F, 0)}) {
    const glm::vec3 view = glm::normalize(outward(turn, height) + aside);
    if (hand.sees(place, view) && hand.sees(place + reach, view) && hand.sees(place - reach, view)) return view;
  }
  return glm::vec3(0);
}

void block_in(EaselHand& hand) {
  all_over(hand, {0.19F, 0.17F}, [&](float turn, float height) {
    const glm::vec3 way = 0.42F * downward(outward(turn, height), hand.between(-0.3F, 0.3F));
    const glm::vec3 normal = clear_view(hand, turn, height, way / 2.0F);
    if (normal == glm::vec3(0)) return;
    const glm::vec3 color = glm::mix(glm::mix(kUmber, kRusset, 0.5F), kTawny, paleness(turn, height));
    hand.line({Tool::kSurface, "flat", hand.varied(color), 0.26F, {1, 1, 0.8F}}, normal,
              owl_surface(turn, height) - way / 2.0F, way);
  });
}

void paint_feet(EaselHand& hand, float side) {
  const glm::vec3 heel(0.2F * side, 0.035F, 0.06F);
  for (const glm::vec3 view : {kFront, -kFront, glm::vec3(side, 0, 0)})
    hand.line({Tool::kSurface, "bristle", hand.varied(kCream), 0.16F, {1, 1, 0.7F}}, view,
              heel + glm::vec3(0.01F * side, 0.22F, 0), {0, -0.22F, 0});
  for (const float splay : {-0.13F, 0.13F, 0.0F}) {
    const glm::vec3 way(splay + 0.04F * side, 0, 0.26F);
    const glm::vec3 view(0, 0.45F, 1);
    hand.line({Tool::kSurface, "round", hand.varied({238, 170, 60}), 0.11F, {1, 1, 0.7F}}, view, heel, way);
    hand.line({Tool::kHair, "rigger", kSoot, 0.035F, {1, 0.8F, 0.2F}}, {0.3F * side, 0.5F, 1}, heel + 0.85F * way,
              0.15F * way - glm::vec3(0, 0.04F, 0));
  }
}

// Its edge, its vane and its shaft grow from one root, and so lie in one plane.
void paint_quill(EaselHand& hand, glm::vec3 view, glm::vec3 root, glm::vec3 way, glm::vec3 bend, glm::vec3 color) {
  hand.line({Tool::kFeather, "filbert", hand.varied(kUmber), 0.17F, {0.7F, 1, 0.6F}}, view, root, way, bend);
  hand.line({Tool::kFeather, "bristle", hand.varied(color), 0.125F, {0.7F, 1, 0.6F}}, view, root, 0.9F * way,
            0.8F * bend);
  hand.line({Tool::kFeather, "dry", hand.varied(kCream), 0.05F}, view, root, 0.75F * way, 0.5F * bend);
}

void paint_tail(EaselHand& hand) {
  for (const float splay : {-0.5F, 0.5F, -0.32F, 0.32F, -0.15F, 0.15F, 0.0F})
    paint_quill(hand, {0, 0.8F, -0.6F}, {0.3F * splay, 0.5F, -0.66F}, 0.55F * glm::vec3(splay, -0.4F, -0.85F),
                {0, 0, 0}, kRusset);
}

void paint_wing(EaselHand& hand, float side) {
  const glm::vec3 mirror(side, 1, 1);
  const auto way_at = [&](float share) {
    const float angle = glm::mix(0.02F, 1.62F, std::pow(share, 1.7F)) + hand.between(-0.04F, 0.04F);
    return mirror * glm::vec3(std::sin(angle), -std::cos(angle), 0);
  };
  const auto root_at = [&](float share, float up) {
    return mirror * (owl_wing(share) + glm::vec3(0, up * owl_wing_breadth(share), 0));
  };
  constexpr int kQuills = 13;
  for (int quill = kQuills - 1; quill >= 0; --quill) {
    const float share = glm::mix(0.24F, 0.95F, std::pow(static_cast<float>(quill) / (kQuills - 1), 0.8F));
    const float length = 0.5F + 0.22F * glm::smoothstep(0.4F, 0.85F, share) + hand.between(-0.03F, 0.03F);
    paint_quill(hand, kFront, root_at(share, 0), length * way_at(share), {0.03F * side, 0.06F * share, 0},
                quill % 2 == 0 ? kTawny : kRusset);
  }
  for (const float face : {-1.0F, 1.0F}) {
    for (const float up : {0.1F, 0.5F, 0.85F}) {
      for (int i = 13; i >= 0; --i) {
        const float share = 0.22F + 0.054F * (static_cast<float>(i) + hand.between(0, 0.6F));
        const glm::vec3 color =
            face > 0 ? glm::mix(kCream, kTawny, up) : glm::mix(kTawny, kUmber, up * hand.between(0.4F, 1));
        hand.line({Tool::kFeather, "filbert", hand.varied(color), 0.105F}, face * kFront, root_at(share, up),
                  (0.3F - 0.14F * up) * way_at(share));
      }
    }
  }
}

void paint_plumage(EaselHand& hand) {
  all_over(hand, {0.115F, 0.1F}, [&](float turn, float height) {
    const glm::vec3 root = owl_surface(turn, height);
    const glm::vec3 normal = outward(turn, height);
    const float size = glm::mix(1.0F, 0.68F, glm::smoothstep(1.2F, 1.7F, height)) * hand.between(0.85F, 1.2F);
    // On the brow they run up and back, away from the face.
    const bool is_brow = root.z > 0 && height > kEye.y;
    const glm::vec3 way =
        (is_brow ? -0.2F : 0.27F) * size * downward(normal, hand.between(-0.2F, 0.2F) + 0.2F * std::sin(2 * turn));
    if (std::min(from_eye(root), from_eye(root + way)) < 0.285F) return;
    const glm::vec3 view = clear_view(hand, turn, height, 0.4F * way);
    if (view == glm::vec3(0) || height < 0.3F) return;
    const float pale = paleness(turn, height);
    const glm::vec3 dark = glm::mix(kRusset, hand.between(0, 1) < 0.3F ? kUmber : kTawny, hand.between(0, 0.8F));
    const glm::vec3 color = glm::mix(dark, glm::mix(kBuff, kCream, hand.between(0, 1)), pale);
    hand.line({Tool::kFeather, "filbert", hand.varied(color), 0.135F * size}, view, root, way);
    if (hand.between(0, 1) < 0.42F) {
      const glm::vec3 streak = pale > 0.5F ? glm::mix(kUmber, kRusset, hand.between(0, 1)) : kBuff;
      hand.line({Tool::kFeather, "round", streak, 0.04F * size, {0.3F, 1, 0.4F}}, view, root + 0.4F * way, 0.55F * way);
    }
    if (hand.between(0, 1) < 0.2F && hand.sees(root, normal - downward(normal, 0)))
      hand.line({Tool::kHair, "fan", hand.varied(color), 0.08F, {1, 0.9F, 0.6F}}, normal - downward(normal, 0), root,
                0.5F * way + 0.08F * normal);
  });
}

glm::vec3 round_eye(float side, float angle, float radius) {
  return {side * (kEye.x + radius * std::cos(angle)), kEye.y + radius * std::sin(angle), 0.4F};
}

glm::vec3 eye_view(float side) { return {0.12F * side, 0, 1}; }

void paint_disc(EaselHand& hand, float side) {
  constexpr int kRays = 34;
  for (const float reach : {0.33F, 0.285F, 0.23F}) {
    for (int ray = 0; ray < kRays; ++ray) {
      const float angle = kRound * (static_cast<float>(ray) + hand.between(0, 0.7F)) / kRays;
      const float end =
          std::min(reach + hand.between(-0.012F, 0.012F), (kEye.x + 0.01F) / std::max(-std::cos(angle), 0.01F));
      const glm::vec3 color =
          reach > 0.3F ? kUmber : glm::mix(kCream, kBuff, reach > 0.25F ? hand.between(0, 0.4F) : hand.between(0, 1));
      hand.draw({Tool::kSurface, "bristle", hand.varied(color, 0.5F), 0.26F * reach, {0.6F, 0.95F, 1}}, eye_view(side),
                [&](float share) { return round_eye(side, angle, glm::mix(0.08F, end, share)); });
    }
  }
}

void paint_tuft(EaselHand& hand, float side) {
  for (int hair = 0; hair < 12; ++hair) {
    const glm::vec3 root = owl_surface(side * hand.between(0.75F, 1.35F), hand.between(1.83F, 1.9F));
    const glm::vec3 way = hand.between(0.6F, 1) * glm::vec3(side * hand.between(0.06F, 0.2F), 0.3F, 0);
    hand.line({Tool::kHair, "round", hand.varied(hair % 3 == 0 ? kTawny : kUmber), 0.075F, {1, 0.8F, 0.1F}},
              {0.2F * side, 0.2F, 1}, root, way, {0.09F * side, -0.02F, 0});
  }
}

void paint_beak(EaselHand& hand) {
  for (const float side : {-1.0F, 1.0F, 0.0F}) {
    hand.line({Tool::kSurface,
               "round",
               side == 0 ? glm::vec3(250, 196, 90) : glm::vec3(120, 70, 40),
               side == 0 ? 0.06F : 0.095F,
               {0.9F, 1, 0.15F}},
              {side, 0.2F, 1}, {0, 1.55F, 0.51F}, {0, -0.23F, 0.1F});
  }
}

void paint_eye(EaselHand& hand, float side) {
  const auto ring = [&](glm::vec3 color, float radius, float width, float from = 0, float to = 1.25F * kRound) {
    hand.draw({Tool::kSurface, "gouge", color, width, {1, 1, 1}}, eye_view(side),
              [&](float share) { return round_eye(side, glm::mix(from, to, share), radius); });
  };
  const auto dab = [&](glm::vec3 color, glm::vec2 offset, float width) {
    hand.line({Tool::kSurface, "dot", color, width, {1, 1, 1}}, eye_view(side),
              round_eye(side, 0, 0) + glm::vec3(offset, 0), {0, 0, 0});
  };
  ring(kSoot, 0.122F, 0.05F);
  dab({236, 130, 20}, {0, 0}, 0.22F);
  ring({240, 140, 22}, 0.09F, 0.062F);
  ring({255, 206, 60}, 0.088F, 0.045F, 0.52F * kRound, 0.98F * kRound);
  dab(kSoot, {0, 0.004F}, 0.13F);
  ring(kSoot, 0.048F, 0.05F);
  ring(kSoot, 0.122F, 0.055F, -0.02F * kRound, 0.52F * kRound);
  dab({255, 255, 250}, {-0.036F, 0.042F}, 0.048F);
}

}  // namespace

void write_creature(const std::filesystem::path& file) {
  const std::filesystem::path model = std::filesystem::path(file).replace_extension(".glb");
  write_owl_proxy(model);
  Project project = open_file(model, blank_project());
  project.style.description = "An owl that is made of hand strokes alone";
  project.subjects.front().proxy = Proxy::kRemoved;
  EaselHand hand(project);
  hand.add_layer("feathers").paint = {.relief = 85, .gloss = 10, .streaks = 45};
  block_in(hand);
  paint_tail(hand);
  for (const float side : {-1.0F, 1.0F}) paint_feet(hand, side);
  paint_plumage(hand);
  for (const auto paint : {paint_wing, paint_disc, paint_tuft}) {
    for (const float side : {-1.0F, 1.0F}) paint(hand, side);
  }
  paint_beak(hand);
  Layer& eyes = hand.add_layer("eyes");
  eyes.hand.lit = 20;
  eyes.paint = {.relief = 30, .streaks = 10};
  for (const float side : {-1.0F, 1.0F}) paint_eye(hand, side);

  std::erase_if(project.style.layers, [](const Layer& layer) { return !is_painted(layer) && paints_model(layer); });
  for (const auto& [path, value] : {std::pair("camera.yaw", "14"),
                                    {"camera.pitch", "7"},
                                    {"camera.distance", "4.15"},
                                    {"camera.pivot", "0,0.07,0"},
                                    {"light.direction", "-0.5,0.45,0.75"},
                                    {"shading.lift", "12"},
                                    {"shading.mellow", "15"},
                                    {"shading.shadow_softness", "4"},
                                    {"shading.occlusion", "45"},
                                    {"backdrop.harmony", "0"},
                                    {"backdrop.sky", "35:#8c88a0,50:#50708c,62:#2c4870,100:#182850"},
                                    {"backdrop.cloud", "#7c90b4"},
                                    {"ground.color", "#6c8468"}})
    set_param(project, path, value);
  write_project(file, project);
}

}  // namespace scumble
