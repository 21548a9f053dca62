"""Two workers under a steady load: nothing acknowledged is lost, nothing fails, nothing leaks."""
