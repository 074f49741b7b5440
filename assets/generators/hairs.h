#pragma once

#include "marks.h"

namespace scumble {

// What the hairs of a brush leave as they are dragged from x = 0 to 1, each in its lane from -1 to 1.
class HairTracks {
 public:
  struct Head {
    int clumps;
    float ragged;  // how much sooner than x = 1 a clump may run out
    float fade;    // the length over which a hair runs out
    float gather;  // how tightly the clumps close as they dry, which opens gaps between them
  };

  struct Trace {
    float film = 0;    // about 1 under loaded hairs
    float coarse = 0;  // about -1..1: the terraces and furrows of the clumps
    float fine = 0;    // about -1..1: the scratches of single hairs
  };

  HairTracks(Dice& dice, const Head& head);
  Trace at(float x, float lane) const;

 private:
  struct Clump;
  struct Furrow;

  void drag_clump(Dice& dice, const Head& head, const Clump& clump);
  void plough(Dice& dice, const Furrow& furrow, float Trace::* layer);
  template <class Visit>
  void touch(int step, float lane, float reach, Visit visit);
  float drift(float x, float lane) const;

  float strand_;
  std::vector<Trace> traces_;
};

}  // namespace scumble
