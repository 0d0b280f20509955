#include "gui/widgets/preferences.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include <wx/config.h>
#include <wx/fileconf.h>
#include <wx/log.h>
#include <wx/stdpaths.h>

#include "base/files.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "db/backups.h"
#include "gui/widgets/look.h"

namespace adjutant::gui::preferences {
namespace {

namespace fs = std::filesystem;

constexpr int mostRecentFiles = 8;

wxString recentKey(int index) {
    return wxString::Format("recent/file%d", index);
}

template <class T>
void remember(const wxString& key, const T& value) {
    // Failing to remember a preference is not worth stopping a game for.
    const wxLogNull quiet;
    if (T known{}; !wxConfigBase::Get()->Read(key, &known) || known != value) {
        wxConfigBase::Get()->Write(key, value);
        wxConfigBase::Get()->Flush();
    }
}

fs::path usualCampaignFolder() {
    const fs::path own = os::folders().campaigns;
    return own.empty() ? pathOf(utf8(wxStandardPaths::Get().GetDocumentsDir())) / "Adjutant" : own;
}

}  // namespace

void load() {
    const fs::path file = os::folders().settingsFile;
    makeFolder(file.parent_path());
    const std::unique_ptr<wxConfigBase> earlier(
        wxConfigBase::Set(new wxFileConfig("", "", wx(textOf(file)), "", wxCONFIG_USE_LOCAL_FILE)));
}

int number(const std::string& key, int otherwise) {
    return static_cast<int>(wxConfigBase::Get()->ReadLong(wx(key), otherwise));
}

void setNumber(const std::string& key, int value) {
    remember(wx(key), value);
}

std::string text(const std::string& key, const std::string& otherwise) {
    return utf8(wxConfigBase::Get()->Read(wx(key), wx(otherwise)));
}

void setText(const std::string& key, const std::string& value) {
    remember(wx(key), wx(value));
}

double zoom() {
    return std::clamp(number("zoom", 100), 70, 250) / 100.0;
}

void setZoom(double zoom) {
    setNumber("zoom", static_cast<int>(std::lround(zoom * 100)));
}

std::vector<fs::path> recentFiles() {
    std::vector<fs::path> files;
    for (int index = 0; index < mostRecentFiles; ++index) {
        const fs::path path = pathOf(utf8(wxConfigBase::Get()->Read(recentKey(index))));
        // One that has gone stays on the list while it has backups, as that is the way to them.
        std::error_code error;
        const bool there = fs::is_regular_file(path, error) || (!path.empty() && !backupsOf(path).empty());
        if (there && std::ranges::find(files, path) == files.end()) {
            files.push_back(path);
        }
    }
    return files;
}

void addRecentFile(const fs::path& path) {
    const fs::path whole = fs::absolute(path).lexically_normal();
    std::vector<fs::path> files = recentFiles();
    std::erase(files, whole);
    files.insert(files.begin(), whole);
    files.resize(mostRecentFiles);
    for (int index = 0; const fs::path& file : files) {
        remember(recentKey(index++), wx(textOf(file)));
    }
}

fs::path campaignFolder() {
    const wxString chosen = wxConfigBase::Get()->Read("folder");
    return chosen.empty() ? usualCampaignFolder() : pathOf(utf8(chosen));
}

void setCampaignFolder(const fs::path& folder) {
    // The usual one is not kept, since a stick's letter changes from one computer to the next.
    remember("folder", folder == usualCampaignFolder() ? wxString() : wx(textOf(folder)));
}

}  // namespace adjutant::gui::preferences
