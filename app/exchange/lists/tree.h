#pragma once

#include <optional>
#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "exchange/tables/zipped_xml.h"

namespace adjutant {

// Another program's file as a tree. Whatever is missing from it, or is of the wrong kind, reads as empty.

using Tree = nlohmann::json;

Tree treeOfJson(std::string_view text, const std::string& file);
/// In the shape that New Recruit gives the same roster in JSON: attributes are keys, a wrapper such as
/// `costs` is a list, and an element's text is under "$text". The root is under its own name.
Tree treeOfXml(const std::function<void(const XmlHandlers&)>& read, const std::string& file);

const Tree& partOf(const Tree& tree, const char* key);
std::span<const Tree> listIn(const Tree& tree, const char* key);
/// Tidied.
std::string textIn(const Tree& tree, const char* key);
/// It may be written as text.
std::optional<double> numberIn(const Tree& tree, const char* key);
/// Rounded, and from 0 to 999.
int countIn(const Tree& tree, const char* key, int otherwise);

}  // namespace adjutant
