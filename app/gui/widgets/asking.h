#pragma once

#include <filesystem>
#include <optional>
#include <string>

class wxWindow;

// The desktop's own dialogs. Each gives nothing, or false, if it is cancelled.
namespace adjutant::gui {

struct FileQuestion {
    std::string title;
    /// As wxWidgets has them: "Rule files|*.toml".
    std::string kinds;
    /// Where to start, if not where the desktop last was.
    std::filesystem::path folder;
};

inline constexpr const char* listFiles =
    "Lists and "
    "workbooks|*.csv;*.tsv;*.txt;*.xlsx;*.xlsm;*.ods;*.json;*.ros;*.rosz;*.geojson;*.CSV;*.TXT;*.XLSX";
inline constexpr const char* pictureFiles = "Pictures (*.png;*.jpg;*.jpeg)|*.png;*.jpg;*.jpeg;*.PNG;*.JPG";

std::optional<std::filesystem::path> askWhatToOpen(wxWindow* parent, const FileQuestion& question);
/// With `mayReplace`, it asks before it gives a file that exists. Without, the caller must refuse one.
std::optional<std::filesystem::path> askWhereToSave(wxWindow* parent, const FileQuestion& question,
                                                    const std::string& name, bool mayReplace = true);
/// Enter alone says no.
bool confirm(wxWindow* parent, const std::string& question);

}  // namespace adjutant::gui
