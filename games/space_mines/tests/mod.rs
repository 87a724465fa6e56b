mod tuning;
