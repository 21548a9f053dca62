"""What players choose among: colours, pictures, looks, reactions and clocks."""
