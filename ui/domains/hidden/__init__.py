"""What the workspaces of Battleship and dominoes share."""
