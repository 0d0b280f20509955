#include "gui/widgets/clipboard.h"

#include <wx/clipbrd.h>
#include <wx/dataobj.h>

#include "base/refusal.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {

std::string clipboardText() {
    const wxClipboardLocker lock;
    wxTextDataObject data;
    if (!lock || !wxTheClipboard->GetData(data) || data.GetText().empty()) {
        throw Refusal("The clipboard holds no text. Copy the rows in your spreadsheet first.");
    }
    return utf8(data.GetText());
}

void setClipboardText(const std::string& text) {
    const wxClipboardLocker lock;
    if (!lock || !wxTheClipboard->SetData(new wxTextDataObject(wx(text)))) {
        throw Refusal("Another program is using the clipboard. Try again.");
    }
}

}  // namespace adjutant::gui
