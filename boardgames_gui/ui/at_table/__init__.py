"""What the lobby and the play page share: alerts, chat, the log, seats and saving."""
