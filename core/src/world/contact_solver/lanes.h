// Four floats that are computed at once. No result depends on their number, so a compiler without
// vector types gets one.
#pragma once

namespace masklab::solver {

#if defined(__GNUC__)
inline constexpr int kLanes = 4;
using Lanes = float __attribute__((vector_size(16)));
#else
inline constexpr int kLanes = 1;
using Lanes = float;
#endif

inline float* lanesOf(Lanes& lanes) { return reinterpret_cast<float*>(&lanes); }

// `read(lane)` in each lane.
template <typename Read>
Lanes gather(Read read) {
#if defined(__GNUC__)
  return Lanes{read(0), read(1), read(2), read(3)};
#else
  return read(0);
#endif
}

inline Lanes max(Lanes a, Lanes b) { return a < b ? b : a; }
inline Lanes min(Lanes a, Lanes b) { return b < a ? b : a; }
inline Lanes inverseOrZero(Lanes a) { return a > Lanes{} ? 1.0F / a : Lanes{}; }

}  // namespace masklab::solver
