#include "app/command_line.h"

int main(int argc, char** argv) { return scumble::run_command_line(argc, argv); }
