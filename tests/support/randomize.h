#pragma once

#include "core/random.h"
#include "param/param.h"

namespace scumble::test {

// Any value that the parameter takes. If that is a picture, it is this one, not yet loaded.
inline void randomize(const Field& field, Random& random, const std::string& picture) {
  const auto number = [&] { return random.between(field.info->min, field.info->max); };
  std::visit(Overloaded{
                 [&](bool* value) { *value = random.unit() < 0.5; },
                 [&](int* value) { *value = static_cast<int>(number()); },
                 [&](float* value) { *value = number(); },
                 [&](Range* value) { *value = {number(), number()}; },
                 [&](glm::vec3* value) { *value = {number(), number(), number()}; },
                 [&](Color* value) { value->bytes = glm::uvec3{random.bits(), random.bits(), random.bits()}; },
                 [&](Ramp* value) {
                   value->stops = {{50 * random.unit(), {{1, 2, 3}}}, {50 + 50 * random.unit(), {{250, 0, 9}}}};
                 },
                 [&](Polyline* value) { value->points = {{50 * random.unit(), 90}, {75, 100 * random.unit()}}; },
                 [&](NameList* value) { value->text = "a \"b\", c*"; },
                 [&](ImageRef* value) { *value = {picture}; },
                 [&](ChoiceRef value) {
                   *value.index = static_cast<unsigned char>(random.bits() % field.info->choices.size());
                 },
             },
             field.value);
}

}  // namespace scumble::test
