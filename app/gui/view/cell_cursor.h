#pragma once

class QKeyEvent;

namespace lifeboat {

class EditorView;

/// The keyboard's stand-in for the mouse. Arrows move it, with Ctrl by ten; Enter clicks; arrows
/// with Shift drag. It also steers a floating paste, whether it is switched on or not.
class CellCursor {
public:
    explicit CellCursor(EditorView& view) : view_(view) {}

    bool isOn() const { return on_; }
    void setOn(bool on);

    /// Whether the key belongs to it rather than to the window's shortcuts.
    bool wants(const QKeyEvent& key) const;
    void press(const QKeyEvent& key);
    /// Call it when Shift is let go.
    void endDrag();

private:
    EditorView& view_;
    bool on_ = false;
    bool dragging_ = false;
};

} // namespace lifeboat
