#pragma once
#define BIT(n) (1 << (n))
namespace game {
enum class Kind : int { None = 0, Diver = BIT(0), Squid = BIT(1), Pearl = BIT(2), Reef = BIT(3), All = -1 };
inline int operator|(Kind a, Kind b) { return static_cast<int>(a) | static_cast<int>(b); }
struct Masks { static const int kSolid; };
}
