#include <cstdio>

#include "falling_ball.h"

int main() { std::printf("masklab %.1f\n", restingHeightInMasklab()); }
