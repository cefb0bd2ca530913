"""Put programs through the referee, and sum up what happened."""
