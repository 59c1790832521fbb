import { serveJobs } from "../../node/threads.js";
import { jobRunner } from "./job.js";

serveJobs(jobRunner);
