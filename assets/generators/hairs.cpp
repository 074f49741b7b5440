#include "hairs.h"

namespace scumble {
namespace {

constexpr int kSteps = 200;
constexpr int kLanes = 256;
constexpr float kLongest = 1.1F;
constexpr float kWidest = 1.4F;
constexpr float kLanesPerUnit = (kLanes - 1) / (2 * kWidest);

float x_of(int step) { return kLongest * static_cast<float>(step) / (kSteps - 1); }

}  // namespace

struct HairTracks::Clump {
  float lane;
  float radius;
};

// Braces fix the order in which the dice are thrown, which arguments would leave to the compiler.
struct HairTracks::Furrow {
  float lane;
  float radius;
  float depth;
};

template <class Visit>
void HairTracks::touch(int step, float lane, float reach, Visit visit) {
  const int first = glm::max(0, static_cast<int>((lane - reach + kWidest) * kLanesPerUnit));
  const int last = glm::min(kLanes - 1, static_cast<int>((lane + reach + kWidest) * kLanesPerUnit) + 1);
  for (int i = first; i <= last; ++i)
    visit(traces_[step * kLanes + i], static_cast<float>(i) / kLanesPerUnit - kWidest - lane);
}

// Neighbours drift together, so tracks crowd and part but seldom cross.
float HairTracks::drift(float x, float lane) const {
  return 0.1F * noise(1.7F * x, 1.3F * lane, strand_) + 0.035F * noise(3.5F * x, 3 * lane, strand_ + 1);
}

HairTracks::HairTracks(Dice& dice, const Head& head) : strand_(dice.strand()), traces_(size_t{kSteps} * kLanes) {
  const float pitch = 2.2F / static_cast<float>(head.clumps);
  float edge = -1.1F;
  for (int i = 1; i <= head.clumps; ++i) {
    const float next = -1.1F + pitch * (static_cast<float>(i) + (i < head.clumps ? dice.between(-0.35F, 0.35F) : 0));
    drag_clump(dice, head, {(edge + next) / 2, (next - edge) / 2});
    if (i < head.clumps) plough(dice, {next, pitch * dice.between(0.14F, 0.3F), dice.between(0.4F, 1)}, &Trace::coarse);
    if (i % 2 == 0) plough(dice, {dice.between(-0.8F, 0.8F), 0.2F * pitch, dice.between(-0.9F, -0.4F)}, &Trace::coarse);
    edge = next;
  }
  for (int i = 0; i < 36; ++i)
    plough(dice, {dice.between(-1, 1), dice.between(0.018F, 0.04F), dice.between(-0.6F, 0.9F)}, &Trace::fine);
}

void HairTracks::drag_clump(Dice& dice, const Head& head, const Clump& clump) {
  constexpr float kHair = 0.034F;
  const int hairs = glm::max(2, static_cast<int>(2 * clump.radius / kHair));
  const float share = 2 * clump.radius / static_cast<float>(hairs) / (kHair * glm::root_pi<float>());
  const float clump_end = 1 - head.ragged * square(dice.between(0, 1));
  const float level = dice.between(-0.45F, 0.45F);
  const float clump_strand = dice.strand();
  for (int hair = 0; hair < hairs; ++hair) {
    const float offset = (2 * static_cast<float>(hair) + 1) / static_cast<float>(hairs) - 1;
    const float end = clump_end + 0.4F * head.fade - 0.3F * head.ragged * square(dice.between(0, 1));
    const float load = dice.between(0.75F, 1.25F);
    const float strand = dice.strand();
    for (int step = 0; step < kSteps; ++step) {
      const float x = x_of(step);
      const float home = clump.lane + clump.radius * offset * (1 - head.gather * square(x / clump_end));
      const float lane = home + drift(x, home) + 0.012F * noise(4 * x, 0, strand);
      const float wet = load * inside(end - x, head.fade) * (1 + 0.3F * noise(5 * x, 0, strand + 1));
      const float terrace = level + 0.45F * noise(2.6F * x, 0, clump_strand);
      touch(step, lane, 3 * kHair, [&](Trace& trace, float away) {
        trace.film += share * wet * bump(away, kHair);
        trace.coarse += share * terrace * bump(away, kHair);
      });
    }
  }
}

// A stiff hair cuts a furrow for part of the way, and throws the paint up beside it. A negative depth is a ridge.
void HairTracks::plough(Dice& dice, const Furrow& furrow, float Trace::* layer) {
  const float radius = furrow.radius;
  const float middle = dice.between(0.1F, 0.9F);
  const float reach = dice.between(0.25F, 0.75F);
  const float lip_side = dice.between(0, 1) < 0.5F ? -1.7F : 1.7F;
  const float strand = dice.strand();
  for (int step = 0; step < kSteps; ++step) {
    const float x = x_of(step);
    const float bite =
        furrow.depth * inside(reach - std::abs(x - middle), 0.2F) * (1 + 0.45F * noise(5 * x, 0, strand));
    const float at = furrow.lane + drift(x, furrow.lane) + 0.035F * noise(2.5F * x, 0, strand + 1);
    touch(step, at, 4 * radius, [&](Trace& trace, float away) {
      trace.*layer += bite * (0.55F * bump(away - lip_side * radius, radius) - bump(away, radius));
    });
  }
}

HairTracks::Trace HairTracks::at(float x, float lane) const {
  const float step = glm::clamp(x / kLongest * (kSteps - 1), 0.0F, kSteps - 1.001F);
  const float across = glm::clamp((lane + kWidest) * kLanesPerUnit, 0.0F, kLanes - 1.001F);
  const int first = static_cast<int>(step) * kLanes + static_cast<int>(across);
  const auto blend = [&](float Trace::* layer) {
    const auto along = [&](int i) { return glm::mix(traces_[i].*layer, traces_[i + kLanes].*layer, glm::fract(step)); };
    return glm::mix(along(first), along(first + 1), glm::fract(across));
  };
  return {blend(&Trace::film), blend(&Trace::coarse), blend(&Trace::fine)};
}

}  // namespace scumble
