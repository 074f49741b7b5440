#version 450
// Only the depth is kept.

void main() {}
