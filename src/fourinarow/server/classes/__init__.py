"""Classes: a teacher, a lasting code, and pupils, who are accounts that the class owns."""
