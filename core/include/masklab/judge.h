// What two bodies do, and whether a query hits a body. Everything else asks here.
#pragma once

#include <optional>
#include <vector>

#include "masklab/engine.h"
#include "masklab/scene.h"

namespace masklab {

struct Verdict {
  bool aAffected = false;  // a's motion responds to b.
  bool bAffected = false;
  bool aHears = false;
  bool bHears = false;

  bool collides() const { return aAffected || bAffected; }
  bool notifies() const { return aHears || bHears; }
  Verdict swapped() const { return {bAffected, aAffected, bHears, aHears}; }
  bool operator==(const Verdict&) const = default;
};

// Pure, and allocates nothing.
Verdict judge(Engine engine, const Filter& a, const Filter& b);

bool hits(Engine engine, const Filter& query, const Filter& body);

// Whether `body` could respond to `other` at all, given the engine and their types.
bool canBeAffected(Engine engine, const Filter& body, const Filter& other);

// One AND that an engine computes: a mask of one body against a category of the other.
struct Operands {
  bool maskIsOfA;
  Field maskField;
  Field categoryField;
  Mask mask;
  Mask category;

  Mask result() const { return mask & category; }
};

enum class Aspect : std::uint8_t { Response, Notification, Both };

// One check that the engine makes.
struct Reason {
  const char* code;  // Stable; docs/engines.md lists them.
  Aspect aspect;
  bool open;  // It passes.
  Text text;
  std::vector<Operands> operands;
};

// The halves of a verdict that depend on a field whose value is unknown.
struct Uncertainty {
  bool response = false;
  bool notification = false;

  bool any() const { return response || notification; }
};

using Doubt = Uncertainty;

// Who is pushed, in the terms of a matrix.
enum class Response : std::uint8_t {
  PassThrough,
  Collide,  // Each body that could respond does, as when a ball meets a wall.
  OnlyA,    // Both could, but one alone does.
  OnlyB,
};
Response responseOf(Engine engine, const Filter& a, const Filter& b, Verdict verdict);

// The verdict in a few words, such as "collide" and "only coin hears".
struct Brief {
  Text response;
  Text notification;
};
Brief briefOf(Response response, Verdict verdict, Uncertainty unknown, std::string_view a,
              std::string_view b);

struct Explanation {
  Verdict verdict;
  Uncertainty unknown;
  // The verdict in plain words.
  Text summary;
  // In the order in which the engine decides. Every check that fails is here.
  std::vector<Reason> reasons;
};

// The verdict with its reasons. Bodies without a name are called a and b.
Explanation judge(Engine engine, const Body& a, const Body& b);

// The same for two bodies of a scene, whose layers it calls by their names.
Explanation explain(const Scene& scene, int a, int b);

struct QueryExplanation {
  bool hits;
  bool unknown;  // It depends on a field whose value is unknown.
  Text summary;
  std::vector<Reason> reasons;  // The query is a, and the body b.
};

// Without names they are called query and b.
QueryExplanation hits(Engine engine, const Query& query, const Body& body);

Uncertainty doubtAbout(Engine engine, const Body& a, const Body& b);
bool isUncertain(Engine engine, const Query& query, const Body& body);

// The verdict in plain words, such as "box1 and box2 collide. No notification is sent."
// With `oneIsImmovable`, a response of one body alone is that of a ball to a wall.
Text summarize(const Verdict& verdict, Uncertainty unknown, std::string_view a, std::string_view b,
               bool oneIsImmovable = false);
Text summarizeHit(bool hits, bool unknown, std::string_view query, std::string_view body);

}  // namespace masklab
