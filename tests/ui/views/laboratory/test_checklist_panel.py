def test_the_users_ticks_are_kept_for_each_heuristic_with_the_panel_out_of_sight(window):
    window.files.open("romania")
    workspace = window.workspace
    workspace.sidebar.show_panel("checklist")
    workspace.settle()
    panel = workspace.view("checklist")
    audited = panel.rows["admissible"]
    assert audited.mark.text() == "✓" and audited.mark.isVisible() and not audited.box.isVisible()
    panel.rows["rules"].box.click()
    assert "2 of 6" in panel.summary.text()
    workspace.sidebar.show_panel("tree")
    scene = workspace.scene()
    window.files.open("romania")
    assert not workspace.session.ticks
    workspace.show_scene(scene)
    workspace.sidebar.show_panel("checklist")
    assert panel.rows["rules"].box.isChecked()
    workspace.session.change(heuristic="zero")
    assert not panel.rows["rules"].box.isChecked()
