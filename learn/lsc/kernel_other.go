package lsc

func fastest() kernel { return portable }
