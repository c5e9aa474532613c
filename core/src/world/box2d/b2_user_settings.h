// What Box2D lets an application define. box2d.h includes it inside namespace masklab.
#pragma once

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 4

inline void* b2Alloc(int32 size) { return ::operator new(size); }
inline void b2Free(void* memory) { ::operator delete(memory); }

// Minimax polynomials on a quarter turn, within one part in ten million of the true values.
inline void b2SinCos(float angle, float* sine, float* cosine) {
  constexpr double kQuarterTurn = 1.5707963267948966;
  std::int64_t quarters = 0;
  float x = angle;
  if (x < -0.785F || x > 0.785F) {
    quarters = static_cast<std::int64_t>(x * (1 / kQuarterTurn) + (x < 0 ? -0.5 : 0.5));
    x = static_cast<float>(x - static_cast<double>(quarters) * kQuarterTurn);
  }
  const float xx = x * x;
  float s = x + x * xx * (-1.6666654611e-1F + xx * (8.3321608736e-3F - xx * 1.9515295891e-4F));
  float c =
      1 + xx * (-0.5F + xx * (4.1666645683e-2F + xx * (-1.3887316255e-3F + xx * 2.4433157118e-5F)));
  if ((quarters & 1) != 0) {
    const float turned = -s;
    s = c;
    c = turned;
  }
  *sine = (quarters & 2) != 0 ? -s : s;
  *cosine = (quarters & 2) != 0 ? -c : c;
}
