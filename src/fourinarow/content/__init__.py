"""What players choose among: colours, pictures, reactions and clocks."""
