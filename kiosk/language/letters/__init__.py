"""Letters of any script: our typefaces, shaping by Pango, and which voice can say them."""
