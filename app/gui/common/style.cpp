#include "common/style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QStyleOption>

namespace lifeboat {
namespace {

struct InterfaceColours {
    QColor window, base, raised, line, text, quiet, accent, error;
};

InterfaceColours interfaceColours(bool dark) {
    if (dark)
        return {0x18212f, 0x111925, 0x253145, 0x2e3b51, 0xe3e9f2, 0x93a1b6, 0xff8a55, 0xff8c9c};
    return {0xf3f3f1, 0xffffff, 0xe4e5e4, 0xd0d3d6, 0x1d2733, 0x5d6977, 0xc94a06, 0xb4233c};
}

QColor blended(const QColor& under, const QColor& over, float share) {
    const auto channel = [&](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(channel(under.redF(), over.redF()),
                            channel(under.greenF(), over.greenF()),
                            channel(under.blueF(), over.blueF()));
}

QPalette paletteOf(const InterfaceColours& c) {
    QPalette palette(c.raised, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, blended(c.window, c.text, 0.35F));
    }
    palette.setColor(QPalette::Base, c.base);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::ToolTipBase, c.raised);
    palette.setColor(QPalette::Mid, c.line);
    palette.setColor(QPalette::Dark, blended(c.line, c.quiet, 0.4F));
    palette.setColor(QPalette::PlaceholderText, c.quiet);
    palette.setColor(QPalette::Highlight, blended(c.window, c.accent, 0.3F));
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::BrightText, c.error);
    return palette;
}

constexpr const char* styleSheet = R"(
QMainWindow::separator { background: palette(mid); width: 1px; height: 1px; }
QMenuBar { background: palette(window); border: none; padding: 2px 4px 0 4px; }
QMenuBar::item { padding: 3px 8px; border-radius: 4px; background: transparent; }
QMenuBar::item:selected { background: palette(button); }
QMenu { background: palette(window); border: 1px solid palette(dark); padding: 4px; }
QFrame#musicPopup { border: 1px solid palette(dark); }
QMenu::item { padding: 4px 18px 4px 8px; border-radius: 4px; }
QMenu::icon, QMenu::indicator { left: 4px; }
QMenu::item:selected { background: palette(highlight); }
QMenu::separator { background: palette(mid); height: 1px; margin: 4px 6px; }
QToolBar { background: palette(window); border: none; padding: 4px 6px; spacing: 2px; }
QToolBar::separator { background: palette(mid); width: 1px; height: 1px; margin: 6px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 4px; }
QToolButton:hover { background: palette(button); }
QToolButton:focus { border-color: palette(link); }
QToolButton:pressed, QToolButton:checked { background: palette(highlight); }
QToolButton::menu-indicator { image: none; }
QToolButton#qt_toolbar_ext_button { padding: 0; }
QToolButton[primary="true"] { background: palette(highlight); font-weight: 600; }
QToolButton[primary="true"]:hover { border-color: palette(link); }
QPushButton { background: palette(button); border: 1px solid palette(mid); border-radius: 6px; padding: 5px 14px; }
QPushButton:default, QPushButton[primary="true"], QPushButton:pressed { background: palette(highlight); }
QPushButton:hover, QPushButton:focus { border-color: palette(link); }
QPushButton:disabled { background: palette(window); }
QLineEdit, QPlainTextEdit { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; padding: 4px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: palette(link); }
QComboBox, QAbstractSpinBox { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; padding: 4px 6px; }
QComboBox { background: palette(button); }
QComboBox:focus, QComboBox:hover, QAbstractSpinBox:focus { border-color: palette(link); }
QComboBox:disabled, QAbstractSpinBox:disabled { background: palette(window); }
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 20px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url(:/icons/arrow-down-small.svg); }
QAbstractSpinBox::up-arrow { image: url(:/icons/arrow-up-small.svg); }
QAbstractSpinBox QLineEdit { border: none; padding: 0; }
QSlider:horizontal { min-height: 20px; }
QSlider::groove:horizontal { background: palette(mid); height: 4px; border-radius: 2px; }
QSlider::sub-page:horizontal { background: palette(link); border-radius: 2px; }
QSlider::handle:horizontal { background: palette(link); width: 14px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:horizontal:hover, QSlider::handle:horizontal:focus { background: palette(text); }
QSlider::handle:horizontal:disabled, QSlider::sub-page:horizontal:disabled { background: palette(mid); }
QSlider#timeline::groove:horizontal { height: 10px; border-radius: 2px; background: palette(button); }
QSlider#timeline::sub-page:horizontal { background: palette(dark); }
QSlider#timeline::handle:horizontal { background: palette(text); width: 4px; margin: -3px 0; border-radius: 2px; }
QSlider#timeline::handle:horizontal:disabled { background: palette(mid); }
QAbstractItemView[roomy="true"] { background: palette(base); border: 1px solid palette(mid);
    border-radius: 6px; padding: 3px; outline: none; }
QAbstractItemView[roomy="true"]:focus { border-color: palette(link); }
QListView[roomy="true"]::item { padding: 5px 6px; border-radius: 4px; }
QTreeView[roomy="true"]::item { padding: 3px 4px; border: none; }
QAbstractItemView[roomy="true"]::item:selected { background: palette(highlight);
    color: palette(text); }
QTreeView[roomy="true"] QHeaderView::section { background: palette(base); border: none;
    border-bottom: 1px solid palette(mid); padding: 3px 7px; }
QMenu#recentFiles::item { padding: 18px 18px 18px 64px; }
QListView#tasks { background: transparent; outline: none; padding: 0 6px; }
QListView#tasks::item { padding: 4px; border-radius: 4px; color: palette(text); }
QListView#tasks::item:hover, QListView#tasks::item:selected { background: palette(button); }
QListView#tasks::item:disabled { background: transparent; color: palette(link); padding-top: 10px; }
QProgressBar { background: palette(mid); border: none; border-radius: 3px; max-height: 6px; color: transparent; }
QProgressBar::chunk { background: palette(link); border-radius: 3px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: palette(mid); border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QTabBar::tab { background: transparent; padding: 5px 10px; border-bottom: 2px solid transparent; }
QMainWindow > QTabBar::tab { padding: 5px 4px; }
QTabBar::tab:hover { background: palette(button); }
QTabBar::tab:selected { border-bottom-color: palette(link); }
QTabBar QToolButton { padding: 0; }
QTabBar::scroller { width: 44px; }
QToolButton#ScrollLeftButton, QToolButton#ScrollRightButton {
    background: palette(window); border-radius: 0; }
QStatusBar::item { border: none; }
QToolTip { background: palette(button); color: palette(text); border: 1px solid palette(mid); padding: 4px; }
)";

class CalmStyle : public QProxyStyle {
public:
    CalmStyle() : QProxyStyle(QStyleFactory::create("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    // Fusion outlines a checkbox in a darker shade of the window, which is lost on a dark one.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        const QPalette& colours = option->palette;
        painter->save();
        painter->setPen(!(option->state & State_Enabled) ? colours.mid().color()
                        : option->state & State_HasFocus ? colours.link().color()
                                                         : colours.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter->restore();
    }
};

} // namespace

Theme interfaceTheme() {
    return Theme::make(CanvasStyle::Plain,
                       QApplication::palette().window().color().lightness() < 128);
}

void applyStyle(bool dark) {
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new CalmStyle);
    QApplication::setPalette(paletteOf(interfaceColours(dark)));
    // Setting the sheet again makes it look up the new palette.
    qApp->setStyleSheet(styleSheet);
}

} // namespace lifeboat
