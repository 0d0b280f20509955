#include "session/copies.h"

namespace adjutant {

Backup makeBookmark(const Store& store, const std::string& name) {
    store.readFile([](const File&) {});  // one that cannot be used is no moment to come back to
    return db::makeBackup(store.database(), Backup::Kind::Bookmark, name);
}

void saveCopy(const Store& store, const std::filesystem::path& copy, bool mayReplace) {
    db::saveCopy(store.database(), copy, mayReplace);
}

}  // namespace adjutant
