// What must hold for any bytes at all. The fuzzers search for a counterexample, and
// tests/native/fuzz_seeds_test.cpp replays tests/data/fuzz, where each one found belongs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "masklab/analysis.h"
#include "masklab/scene.h"
#include "support/words.h"

namespace masklab::fuzz {

// The property that was broken, or null.
using Violation = const char*;

inline bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = sequenceLength(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

inline Violation checkError(const Error& error) {
  if (error.cause.english.empty() || error.cause.chinese.empty()) return "an error has no cause";
  if (!isUtf8(error.cause.english) || !isUtf8(error.path)) return "an error is not UTF-8";
  return nullptr;
}

// An edit of each kind that `rewriteScene` has to make. The bits of `choice` pick among them.
inline Scene edited(Scene scene, std::uint32_t choice) {
  const auto picks = [&choice] {
    choice = choice * 1664525 + 1013904223;
    return choice >> 30 == 0;
  };
  if (picks()) scene.engine = Engine::Godot4;
  if (picks()) scene.arena = !scene.arena;
  if (picks()) std::reverse(scene.categories.begin(), scene.categories.end());
  if (picks()) scene.categories.clear();
  if (picks()) std::reverse(scene.bodies.begin(), scene.bodies.end());
  if (picks() && !scene.expect.empty()) scene.expect.erase(scene.expect.begin());
  if (picks() && scene.expect.empty() && !scene.bodies.empty()) scene.bodies.pop_back();
  if (picks() && scene.indexOf("added") < 0) scene.bodies.push_back({.name = "added"});
  for (Body& body : scene.bodies) {
    for (const Field field : kFields) {
      if (!picks()) continue;
      body.set(field, picks() ? std::nullopt : std::optional(isMask(field) ? choice : 1));
    }
  }
  return scene;
}

inline std::string meaningOf(const Scene& scene) { return writeScene(scene, MaskStyle::Numbers); }

inline Violation checkRewrite(std::string_view text, const Scene& scene) {
  const Result<std::string> same = rewriteScene(text, scene);
  if (!same || *same != text) return "rewriting without an edit changes the text";

  std::uint32_t choice = 0;
  for (const char c : text) choice = choice * 31 + static_cast<unsigned char>(c);
  const Scene wanted = edited(scene, choice);
  if (validate(wanted)) return nullptr;  // The edit went past a limit.
  const Result<std::string> rewritten = rewriteScene(text, wanted);
  if (!rewritten) return "an edit cannot be written back";
  const Result<Scene> again = readScene(*rewritten);
  return again && meaningOf(*again) == meaningOf(wanted) ? nullptr : "an edit is written wrongly";
}

inline Violation checkScene(std::string_view text) {
  const Result<Scene> scene = readScene(text);
  if (!scene) {
    return scene.error().line < 1 ? "an error has no line" : checkError(scene.error());
  }
  if (validate(*scene)) return "a scene that was read is not valid";
  for (const MaskStyle style : {MaskStyle::AsWritten, MaskStyle::Numbers}) {
    const std::string written = writeScene(*scene, style);
    if (!isUtf8(written)) return "a written scene is not UTF-8";
    const Result<Scene> again = readScene(written);
    if (!again) return "a written scene cannot be read";
    if (meaningOf(*again) != meaningOf(*scene)) return "writing a scene changes it";
  }
  for (const Finding& finding : lint(*scene)) {
    if (finding.message.empty()) return "a finding has no message";
  }
  for (const WishFailure& failure : check(*scene)) {
    if (failure.message.empty()) return "a failed wish has no message";
  }
  return checkRewrite(text, *scene);
}

// The last line is a mask, and any lines before it are the names of the categories.
inline Violation checkMask(std::string_view text) {
  const bool readable = isUtf8(text);  // Messages quote the input.
  Scene scene;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    scene.categories.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  if (validate(scene)) return nullptr;

  const Result<Mask> mask = readMask(text, scene.categories);
  if (!mask) return readable ? checkError(mask.error()) : nullptr;
  for (const std::string& spelling : {hexOf(*mask), spellMask(*mask, scene.categories)}) {
    const Result<Mask> again = readMask(spelling, scene.categories);
    if (!again || *again != *mask) return "a mask's spelling is read as another mask";
  }
  return nullptr;
}

}  // namespace masklab::fuzz
