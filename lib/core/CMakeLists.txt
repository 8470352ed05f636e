target_sources(rulebook PRIVATE error.c memory.c random.c save.c sized.c status.c text.c writer.c)
