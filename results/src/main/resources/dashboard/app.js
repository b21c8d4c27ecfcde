import { mountHeader } from "./shell/header.js";

mountHeader();
