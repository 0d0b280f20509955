#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct zip;

namespace adjutant {

/// An element as it opens. Names have lost their prefixes, which differ from program to program.
class XmlElement {
public:
    XmlElement(std::string_view name, const char** attributes) : name_(name), attributes_(attributes) {}

    [[nodiscard]] std::string_view name() const { return name_; }
    /// Empty if it has none. Of two that differ only in their prefix, the last counts.
    [[nodiscard]] std::string_view attribute(std::string_view name) const;
    /// Kept within what a sheet's rows can number.
    [[nodiscard]] int number(std::string_view name, int otherwise) const;

private:
    std::string_view name_;
    const char** attributes_;
};

struct XmlHandlers {
    /// Returning false passes over all that is inside the element, and its end.
    std::function<bool(const XmlElement&)> open;
    std::function<void(std::string_view name)> close;
    std::function<void(std::string_view text)> text;
};

/// Reads an army list that is not zipped, within the same limits.
void readListXml(std::string_view bytes, const std::string& file, const XmlHandlers& handlers);

/// The parts of a workbook or an army list. Each is read as a stream, so that its size never decides how much
/// memory is taken.
class ZippedXml {
public:
    /// The bytes must outlive it.
    ZippedXml(std::string_view bytes, std::string file);

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] bool has(const std::string& part) const { return indexOf(part) >= 0; }
    /// Empty if it has none.
    [[nodiscard]] std::string firstPart() const;
    /// Whether a part's name is that of one of BattleScribe's files.
    static bool namesAList(std::string_view part);
    void read(const std::string& part, const XmlHandlers& handlers);
    [[noreturn]] void refuseAsDamaged(std::string_view cause) const;

private:
    /// Negative if there is no such part.
    [[nodiscard]] std::int64_t indexOf(std::string part) const;
    void requireRoomFor(std::size_t bytes) const;

    std::string file_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::size_t unpacked_ = 0;
    bool isList_ = false;
};

}  // namespace adjutant
