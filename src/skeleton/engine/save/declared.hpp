// A game's Content is what it reads from its assets. It declares each chart and data file in one
// line:
//
//     struct Content : engine::ContentOf<Content> {
//         engine::DataFile<Jump> jump{*this, "jump.toml"};
//         engine::ChartFile<Hero> hero{*this, "charts/hero.toml"};
//     };
//
// Jump and Hero need only be forward-declared there, if game/everything.hpp includes their headers.
//
// The files are read at the start and by --check. When one of them changes, the whole Content is
// built again, and replaces the old one between two ticks. So a member may be worked out from those
// above it, and a screen must keep no pointer into a file's value.
#pragma once

#include "engine/save/form.hpp"
#include "engine/ui/drawing.hpp" // content names its pictures' parts and places
#include "fsm/chart.hpp"

namespace engine {

struct ContentReader;

// The part of a Content that doesn't depend on the game.
class DeclaredFiles {
public:
    DeclaredFiles(ContentReader& reader, std::uint64_t version)
        : reader_{&reader}, fingerprint_{version} {}

    // A hash of the files. A recording stores it, and warns if it has changed.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

    // A Content may hide these, to list what --check requires under assets/art and assets/sounds.
    static std::vector<std::string> pictures() { return {}; }
    static std::vector<std::string> sounds() { return {}; }

    // The rest can be called only while the Content is being built.

    // The paths of the files under a folder of assets that have one of these extensions.
    [[nodiscard]] std::vector<std::string> files_in(const std::string& folder,
                                                    const std::set<std::string>& extensions) const;
    [[nodiscard]] const std::filesystem::path& folder() const; // assets
    [[nodiscard]] fsm::Findings& findings() const;             // what is wrong so far

    // These read files for DataFile and ChartFile.
    void declare_data(const std::vector<std::string>& paths,
                      const std::function<void(const Files&)>& build);
    void declare_chart(const std::string& path, const std::function<void(const fsm::Spec&)>& build);

private:
    ContentReader* reader_;
    std::uint64_t fingerprint_;
};

// Raise `Version` with any change to the C++ that changes a run, so that old recordings warn.
template <class Content, int Version = 0>
struct ContentOf : DeclaredFiles {
    ContentOf(ContentReader& reader) : DeclaredFiles{reader, Version} {}
};

// What was made from a file. After an error there is nothing, and the Content is never used.
template <class T>
class Declared {
public:
    explicit operator bool() const { return value != nullptr; }
    const T& operator*() const { return *value; }
    const T* operator->() const { return value.get(); }
    // Keeps this version alive. It differs from an earlier one's once there has been a reload.
    [[nodiscard]] std::shared_ptr<const T> version() const { return value; }

protected:
    std::shared_ptr<const T> value;
};

// Reads a TOML file with the function that a record would have.
void read_form(const Source& source, fsm::Findings& findings,
               const std::function<void(Form&)>& fields);

template <class T>
class DataFile : public Declared<T> {
public:
    // A TOML file. T needs a `fields` function: see form.hpp.
    DataFile(DeclaredFiles& content, const std::string& path);

    // Files of any kind, by their paths. `read` reports a fault in the findings, or throws Failure.
    DataFile(DeclaredFiles& content, const std::vector<std::string>& paths,
             const std::function<T(const Files&, fsm::Findings&)>& read) {
        content.declare_data(paths, [&](const Files& files) {
            this->value = std::make_shared<const T>(read(files, content.findings()));
        });
    }
};

template <class Self>
class ChartFile : public Declared<fsm::Chart<Self>> {
public:
    ChartFile(DeclaredFiles& content, const std::string& path); // with `Self::behaviour()`
    ChartFile(DeclaredFiles& content, const std::string& path,
              const fsm::Behaviour<Self>& behaviour) {
        content.declare_chart(path, [&](const fsm::Spec& spec) {
            if (auto chart = fsm::Chart<Self>::compile(spec, behaviour, content.findings()))
                this->value = std::make_shared<const fsm::Chart<Self>>(std::move(*chart));
        });
    }
};

// One actor's state in a ChartFile. After a reload it stays in the states whose names still exist.
template <class Self>
class ChartActor {
public:
    ChartActor(const ChartFile<Self>& file, std::uint64_t seed = 1)
        : file_{&file}, chart_{file.version()}, random_{seed} {}

    void start(Self& self) { follow_reload().start(state_, self, random_); }
    void tick(Self& self) { follow_reload().tick(state_, self, random_); }
    template <class Event>
    bool send(Event event, Self& self) {
        return follow_reload().send(state_, event, self, random_);
    }

    template <class Tag>
    [[nodiscard]] bool has(Tag tag) const {
        return chart_->has(state_, tag);
    }
    [[nodiscard]] std::string name() const {
        return chart_->describe(state_);
    } // of its innermost state
    [[nodiscard]] int ticks() const { return chart_->ticks(state_); }

    // For a saved game.
    [[nodiscard]] fsm::NamedChartState by_names() const { return chart_->by_names(state_); }
    void restore(const fsm::NamedChartState& named) { state_ = follow_reload().from_names(named); }

    [[nodiscard]] const fsm::Chart<Self>& chart() const { return *chart_; }
    [[nodiscard]] const fsm::ChartState& state() const { return state_; }

private:
    const fsm::Chart<Self>& follow_reload() {
        if (chart_.get() != &**file_) {
            state_ = (*file_)->adopt(*chart_, state_);
            chart_ = file_->version();
        }
        return *chart_;
    }

    const ChartFile<Self>* file_;
    std::shared_ptr<const fsm::Chart<Self>> chart_;
    fsm::ChartState state_;
    fsm::Random random_;
};

} // namespace engine
