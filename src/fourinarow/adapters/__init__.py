"""The game as other frameworks expect it. Each module needs the extra of its name, but Kaggle's."""
