#pragma once

#include <filesystem>

namespace scumble {

// Beside a program that has just been built, or under share/ for one that is installed.
std::filesystem::path examples_folder();

bool stderr_is_terminal();

// From now on, the calling thread gets less time than others.
void give_way();

// From now on, Ctrl-C and a polite kill set a flag instead of ending the program. A second one ends it.
void catch_interrupts();
bool was_interrupted();

}  // namespace scumble
