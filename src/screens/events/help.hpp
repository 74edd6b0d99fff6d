// Asking what the controls are.
#pragma once

namespace screens {

struct OpenHelp {
    bool is_in_run;
};

} // namespace screens
