// A JSON value together with its path, and typed reads that complain with both.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "masklab/scene.h"
#include "support/json.h"

namespace masklab {

// One document being read. The first failure is kept, and later reads give harmless values, so that
// a reader can run from top to bottom.
struct Reading {
  std::string_view document;
  Failure failure = {};
};

class Node {
 public:
  Node(Reading& reading, const json::Value* value, std::string path = {})
      : reading_(&reading), value_(value), path_(std::move(path)) {}

  // False for a member that is left out, and once reading has failed.
  explicit operator bool() const { return value_ != nullptr && !reading_->failure; }
  const json::Value& value() const { return *value_; }
  bool is(json::Kind kind) const { return *this && value_->kind == kind; }

  Node operator[](const char* key) const;
  Node at(std::size_t index) const;
  Node required(const char* key) const;

  bool asBool() const;
  double asNumber() const;
  std::int32_t asInteger() const;
  std::string asString() const;
  Vec2 asPair() const;
  std::size_t asArray() const;  // Returns its length.
  // Refuses any other key, and suggests the nearest.
  void asObject(std::initializer_list<const char*> keys, std::span<const Field> fields = {}) const;

  void fail(Text cause) const;
  void expected(const Phrase& what) const;
  // Fails at the place below this node that the error's path names.
  void failBelow(const Error& error) const;

 private:
  bool mustBe(json::Kind kind, const Phrase& what) const;

  Reading* reading_;
  const json::Value* value_;
  std::string path_;
};

}  // namespace masklab
