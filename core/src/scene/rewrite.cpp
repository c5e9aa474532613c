// Carries a scene's changes into the text that it was read from. `writeScene` puts the old scene
// and the new one into the same tidy form; only where those two differ is the text touched.
#include <algorithm>
#include <span>

#include "masklab/scene.h"
#include "scene/list_editor.h"
#include "scene/name_index.h"
#include "support/json.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab {
namespace {

constexpr Phrase kCannotRewrite = {
    "This text cannot be edited in place without changing its meaning.",
    "无法在不改变含义的前提下直接修改这段文本。"};

bool isBareNumber(std::string_view spelling) {
  return !spelling.empty() && (isDigit(spelling[0]) || spelling[0] == '-');
}

std::string binaryOf(Mask mask, std::size_t leastDigits) {
  std::string digits;
  for (; mask != 0 || digits.size() < leastDigits; mask >>= 1) {
    digits.insert(0, (mask & 1) != 0 ? "1" : "0");
  }
  return "0b" + digits;
}

std::string listOf(Mask mask, const Categories& categories) {
  std::string list = "[";
  for (const char c : json::quote(spellMask(mask, categories))) {
    list += c == '|' ? std::string_view("\", \"") : std::string_view(&c, 1);
  }
  return list + "]";
}

// `mask` in the notation of `model`, or nothing, which leaves the choice to `writeScene`.
std::string spelledLike(std::string_view model, Mask mask, const Categories& categories) {
  if (model.starts_with('[')) return listOf(mask, categories);
  if (isBareNumber(model)) return mask == kAllBits ? "-1" : decimal(mask);
  if (equalIgnoringCase(model.substr(0, 3), "\"0x")) return json::quote(hexOf(mask));
  if (!equalIgnoringCase(model.substr(0, 3), "\"0b")) return {};
  const auto digits = std::count_if(model.begin() + 3, model.end(), isDigit);
  return json::quote(binaryOf(mask, std::min<std::size_t>(digits, kMaskBits)));
}

// An unedited mask gets its old spelling back. An edited one follows the old notation, unless it
// comes with a spelling that says more than a number does.
void inheritSpellings(decltype(Body::spellings)& spellings, Entry entry, Entry old,
                      const Categories& categories) {
  for (const Field field : entry.fields()) {
    if (!isMask(field)) continue;
    const std::optional<Mask> mask = entry.get(field);
    std::string& spelling = spellings[indexOf(field)];
    if (mask == old.get(field)) {
      spelling = old.spellingOf(field);
    } else if (mask &&
               (spelling.empty() || spelling == old.spellingOf(field) || isBareNumber(spelling))) {
      spelling =
          spelledLike(old.spellingOf(old.get(field) ? field : Field::Category), *mask, categories);
    }
  }
}

// What makes two items of a list the same one, though edited: a body's name, or a wish's pair.
std::string identityOf(const json::Value& item) {
  if (item.kind != json::Kind::Object) return std::string(item.source);
  std::string identity;
  for (const char* key : {"name", "a", "b", "query", "body", "code"}) {
    if (const json::Value* part = item.member(key)) identity += part->source;
  }
  return identity;
}

std::vector<std::string> identitiesIn(const json::Value& list) {
  std::vector<std::string> identities;
  identities.reserve(list.items.size());
  for (const json::Value& item : list.items) identities.push_back(identityOf(item));
  return identities;
}

// Looks only so far, since a scene may hold a great many wishes.
bool comesLater(const std::string& identity, std::span<const std::string> list, std::size_t from) {
  const auto ahead =
      list.subspan(from, std::min<std::size_t>(list.size() - from, limits::kSceneBodies));
  return std::find(ahead.begin(), ahead.end(), identity) != ahead.end();
}

// In each function, `text` is a value of the user's file, `before` is the same value in tidy form,
// and `after` is what it is to become.
class Patcher {
 public:
  explicit Patcher(std::string_view document) {
    const std::size_t first = document.find_first_of("\r\n");
    if (first == std::string_view::npos) return;
    lineEnd_ = document.substr(first, document.substr(first).starts_with("\r\n") ? 2 : 1);
  }

  std::string patch(const json::Value& text, const json::Value* before, const json::Value& after) {
    if (before != nullptr && before->source == after.source) return std::string(text.source);
    // The tidy form leaves out an empty list, and a default that was spelled out.
    const json::Value& old = before != nullptr ? *before : text;
    const bool worthKeeping =
        !text.items.empty() || text.source.find('/') != std::string_view::npos;
    if (worthKeeping && text.kind == old.kind && text.kind == after.kind) {
      if (text.kind == json::Kind::Object) return patchObject(text, old, after);
      if (text.kind == json::Kind::Array && text.items.size() == old.items.size()) {
        return patchArray(text, old, after);
      }
    }
    return fresh(after.source);
  }

 private:
  std::string patchObject(const json::Value& text, const json::Value& before,
                          const json::Value& after) {
    ListEditor editor(text, lineEnd_);
    // New members go behind the one that they follow in the tidy form.
    const auto insertNewFrom = [&](const json::Value* member) {
      for (; member != after.items.data() + after.items.size(); ++member) {
        const std::string key = member->key();
        if (text.member(key) != nullptr) break;
        const json::Value* implied = before.member(key);
        if (implied != nullptr && implied->source == member->source) continue;
        editor.insert(json::quote(key) + ": " + fresh(member->source));
      }
    };
    insertNewFrom(after.items.data());
    for (const json::Value& member : text.items) {
      const json::Value* was = before.member(member.key());
      if (const json::Value* becomes = after.member(member.key())) {
        editor.keep(patch(member, was, *becomes));
        insertNewFrom(becomes + 1);
      } else if (was != nullptr) {
        editor.drop();
      } else {
        editor.keep(member.source);  // A default that was spelled out.
      }
    }
    return editor.finish();
  }

  std::string patchArray(const json::Value& text, const json::Value& before,
                         const json::Value& after) {
    ListEditor editor(text, lineEnd_);
    const std::vector<std::string> olds = identitiesIn(before);
    const std::vector<std::string> news = identitiesIn(after);
    std::size_t i = 0;
    std::size_t j = 0;
    while (i < olds.size() || j < news.size()) {
      const bool bothLeft = i < olds.size() && j < news.size();
      const bool oldStays = i < olds.size() && comesLater(olds[i], news, j);
      const bool newWasThere = j < news.size() && comesLater(news[j], olds, i);
      if (bothLeft && (olds[i] == news[j] || (!oldStays && !newWasThere))) {
        editor.keep(patch(text.items[i], &before.items[i], after.items[j]));
        ++i;
        ++j;
      } else if (i < olds.size() && !oldStays) {
        editor.drop();
        ++i;
      } else {
        editor.insert(fresh(after.items[j++].source));
      }
    }
    return editor.finish();
  }

  // Tidy text, with the file's line ends.
  std::string fresh(std::string_view tidy) const {
    std::string text;
    for (std::size_t at = 0; at < tidy.size(); ++at) {
      if (tidy.substr(at, 2) == "\r\n") continue;
      text += tidy[at] == '\n' ? lineEnd_ : tidy.substr(at, 1);
    }
    return text;
  }

  std::string_view lineEnd_ = "\n";
};

}  // namespace

Result<std::string> rewriteScene(std::string_view original, Scene scene) {
  const Result<Scene> old = readScene(original);
  if (!old) return old.error();
  if (const Failure failure = validate(scene)) return *failure;
  const NameIndex oldNames(*old);
  for (int index = 0; index < scene.entryCount(); ++index) {
    const Entry entry = scene.entry(index);
    const int was = oldNames[entry.name()];
    if (was < 0 || old->entry(was).isQuery() != entry.isQuery()) continue;
    inheritSpellings(entry.isQuery() ? scene.queries[index - scene.bodyCount()].spellings
                                     : scene.bodies[index].spellings,
                     entry, old->entry(was), scene.categories);
  }

  const std::string tidyBefore = writeScene(*old);
  const std::string tidyAfter = writeScene(scene);
  if (tidyBefore == tidyAfter) return std::string(original);
  const Result<json::Value> text = json::parse(original);
  const Result<json::Value> before = json::parse(tidyBefore);
  const Result<json::Value> after = json::parse(tidyAfter);
  if (!before) return before.error();
  if (!after) return after.error();

  std::string result(original);
  result.replace(text->source.data() - original.data(), text->source.size(),
                 Patcher(original).patch(*text, &*before, *after));

  // This text replaces someone's file, so it is read back first.
  const Result<Scene> again = readScene(result);
  if (!again) return Error{again.error().cause};
  if (writeScene(*again, MaskStyle::Numbers) != writeScene(scene, MaskStyle::Numbers)) {
    return Error{say(kCannotRewrite)};
  }
  return result;
}

}  // namespace masklab
