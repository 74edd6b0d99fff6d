// What a row of the flow can name as its `action`.
#include "screens/screen.hpp"

namespace screens {

Manager::Actions row_actions() {
    return {{"fanfare", [](Context& context) { context.audio.play("ui/record"); }}};
}

} // namespace screens
