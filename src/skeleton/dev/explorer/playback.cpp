#include "explorer/playback.hpp"

#include "explorer/ways_back.hpp"
#include "platform/files.hpp"
#include "platform/shelf.hpp"

namespace explorer {

Playback::Playback(Game& game, const Run& run, const Journal& journal)
    : game_{game}, journal_{journal}, given_length_{run.length()},
      files_{std::nullopt, run.setup.saves, game.program.notices},
      instance_{*game.program.game,
                run.setup,
                game.program.devices.canvas,
                {.speaker = &game.program.devices.speaker, .store = &files_}},
      screen_{game.flow.initial},
      text_check_{game.program.devices.canvas, game.program.game->languages, game.placed},
      saved_{files_.files_in_memory()} {
    connections_.push_back(instance_.screens().decided.connect(
        [this](const fsm::Decision& decision) { hear(decision); }));
    // A player would get a placeholder, but to a test it is a fault.
    engine::Devices& devices = game.program.devices;
    for (platform::AssetNews* news : {&devices.canvas.news(), &devices.speaker.news()})
        connections_.push_back(news->missing.connect(
            [](const fsm::Finding& finding) { throw platform::Failure{finding}; }));
    journal.progress().step = 0;
    note(Note::Type::screen, screen_);
    instance_.start();
}

void Playback::note(Note::Type type, const std::string& text) const {
    if (!journal_.progress().is_repeat || type == Note::Type::screen)
        journal_.add({type, journal_.progress().step, text});
}

void Playback::note_try(Name move, bool is_good) {
    game_.tries.add(move, is_good);
    note(Note::Type::tried, (is_good ? "+" : "-") + std::to_string(move.number()));
}

bool Playback::is_real_time() const {
    return !is_over() && instance_.screens().top().state->wants_touch_controls();
}

void Playback::play(const Move& move) {
    begin(move);
    for (Step left = move.wait; left > 0 && !is_over(); --left) tick();
}

void Playback::play_until_change(const Move& move) {
    const int before = changes;
    begin(move);
    tick();
    for (Step left = move.wait - 1; left > 0 && !is_over() && changes == before; --left) tick();
}

void Playback::begin(const Move& move) {
    if (is_over()) return;
    Journal::Progress& progress = journal_.progress();
    progress.furthest = std::max(progress.furthest, progress.step = step() + 1);
    for (const Script::Action& action : move.inputs) {
        const auto* item = std::get_if<engine::SelectItem>(&action);
        if (step() >= given_length_ && !progress.is_repeat) {
            const auto* raw = std::get_if<engine::RawInput>(std::get_if<engine::Input>(&action));
            if (item != nullptr) journal_.add({Note::Type::select, progress.step, item->label});
            if (raw != nullptr) journal_.add({Note::Type::input, progress.step, "", *raw});
        }
        if (is_over()) return;
        is_lost_ = item != nullptr && !engine::index_of(*item, instance_.screens());
        if (!is_lost_)
            engine::play_action(action, instance_,
                                [this](const engine::Input& input) { take(input); });
    }
}

// A `skip` takes the place of its step's tick.
void Playback::take(const engine::Input& input) {
    if (engine::ends_step(input)) {
        end_of_step_ = input;
    } else if (!instance_.is_over()) {
        instance_.take(input);
    }
}

// A screen that waits for a choice does little, but a menu may list its items again in each tick.
int Playback::work_of_a_tick() const {
    if (is_real_time()) return 6;
    const std::size_t items = instance_.screens().top().state->all_areas().listed();
    return step() % 2 == 0 ? 1 + static_cast<int>(std::min<std::size_t>(items, 11)) : 0;
}

void Playback::tick() {
    if (is_over()) return;
    Journal::Progress& progress = journal_.progress();
    progress.furthest = std::max(progress.furthest, progress.step = step() + 1);
    const bool is_kept = moments && progress.step % keeps_every == 0;
    progress.work += work_of_a_tick() + (is_kept ? 12 : 0);
    instance_.take(std::exchange(end_of_step_, engine::Tick{}));
    if (moments) moments->push_back(is_kept ? moment() : Moment{});
    if (text_check_.wants_look(step()) || (wants_look && wants_look(step()))) look();
}

Moment Playback::moment() const {
    Moment now{"stack=" + instance_.screens().names()};
    for (const auto& layer : instance_.screens().layers()) {
        for (const engine::Fact& fact : layer.state->facts())
            now.facts += "\n" + fact.name + "=" + fact.value;
    }
    if (painted_at_ == step()) now.picture = game_.program.devices.canvas.fingerprint();
    return now;
}

void Playback::hear(const fsm::Decision& decision) {
    const fsm::Vocabulary& words = instance_.screens().vocabulary();
    const std::string &from = words.states[decision.from], &event = words.events[decision.event];
    if (decision.outcome == fsm::Outcome::failed)
        note(Note::Type::fault, "exception: " + std::string{decision.reason});
    const bool has_nowhere_to_go =
        decision.outcome == fsm::Outcome::ignored && decision.row.op == fsm::Op::pop;
    if (has_nowhere_to_go && !is_meant_as_bottom(instance_.screens().flow(), words, decision.from))
        note(Note::Type::fault,
             "dead-back: " + event +
                 " pops, but nothing lies beneath, so it can never do anything here");
    if (decision.outcome != fsm::Outcome::done) return;
    enter();
    note(Note::Type::news, "row " + from + " " + event);
}

void Playback::enter() {
    ++changes;
    const engine::Screens& screens = instance_.screens();
    if (screens.finished()) return;
    screen_ = instance_.screens().vocabulary().states[screens.top().id];
    note(Note::Type::screen, screen_);
}

// So many of the visible screens, from the bottom.
void Playback::draw(std::size_t count) {
    for (const auto& layer : instance_.screens().visible().first(count)) {
        journal_.progress().drawing = static_cast<int>(layer.id);
        layer.state->draw(game_.program.devices.canvas);
    }
    journal_.progress().drawing = -1;
}

void Playback::paint() {
    if (is_over()) return;
    journal_.progress().work += 8000;
    game_.program.devices.canvas.begin_frame();
    draw(instance_.screens().visible().size());
    painted_at_ = step();
    if (moments && !moments->empty()) moments->back() = moment();
}

void Playback::look() {
    if (is_over()) return;
    if (wants_paint && wants_paint(step())) paint();
    engine::Canvas& canvas = game_.program.devices.canvas;
    const engine::Screens& screens = instance_.screens();
    const engine::ScreenBase& active = *screens.top().state;
    const std::size_t spots_beneath =
        canvas.survey([&](engine::Canvas& /*canvas*/) { draw(screens.visible().size() - 1); })
            .spots.size();

    // Only the active screen's text counts. One that is covered may have stopped in mid-flight.
    const platform::Survey survey = survey_of(active, canvas);
    const std::string layout = instance_.settings().basic().large_menus ? " with large menus" : "";
    for (const Note& each : text_check_.look(active, survey, screen_, layout, step()))
        note(each.type, each.text);
    const Scene before = std::exchange(scene_, scene_of(screens, survey));
    if (scene_.features != before.features) note(Note::Type::scene, line_of(scene_.features));
    journal_.progress().work +=
        static_cast<std::int64_t>(80 + 8 * (survey.texts.size() + active.all_areas().size()) +
                                  survey.spots.size() + spots_beneath);

    check_saves();
    for (const engine::Notices::Notice& notice : game_.program.notices.showing())
        note(Note::Type::fault, "message: " + notice.text);
    game_.program.notices = {};
}

// A member that `fields` leaves out is found only if the type has `==` or holds only whole numbers.
void Playback::check_saves() {
    if (saved_ == files_.files_in_memory()) return;
    const engine::Files before = std::exchange(saved_, files_.files_in_memory());
    for (const auto& [name, source] : saved_) {
        if (before.contains(name) && before.at(name).text == source.text) continue;
        note(Note::Type::news, "save " + name + " on " + screen_);
        const bool was_refused = !game_.program.notices.showing().empty(); // which is reported
        if (!was_refused && !instance_.saves().files().at(name)->reads_back())
            note(Note::Type::fault, "save: " + name +
                                        ".toml doesn't read back as it was saved; look for a "
                                        "member that its `fields` leaves out or alters");
    }
}

} // namespace explorer
