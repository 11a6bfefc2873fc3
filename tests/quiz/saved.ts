// Made by the first release. Links and codes are out in the world, so never regenerate these.
export const SAVED_PATH =
  "/quiz/#MLQ1-04d06ub8zzPc4xDsIwDIXhq1Se6yHAlIswVB2ixAgLNy6Oq3J8qESzfu8f3gR3otcQ4mBU2Ch7gxGoFhgneGZ2UnLVG3xVzyk86xmIsEtejz470SQuG0P2RNjn10lWtkGESwXDtuBs7Z2dPbT1ummow1LlxQVFc8P8E8fwE";
export const SAVED_CODE =
  "MLR1-07o00rpn83PY5BboMwFESvgrzmI5ykXXCRSkVZ0OPZ0ArRpZ2anZ1anKI36Al6jN4l54iRAts3o5nX9Z1oNZ1Kx0VyU4n2Alq1ohOlX36mtBFsZ1xkyuTNfYDaZ1iSD6Gb174Vws1MpPXOB7OEjR52yskhkQmB9HGH1Z1QFzZ1qp0GwRTfLcTd5RYJ5pc1Lnc63eZ1fZ1vuvZ2Z1lGZ0r9OVgjZ16ElZ1F1XFWNqiUtqNWEnM2I3LSN5SiI0rRbNppv0DKXAcFN6IKBE0iYQ3nKxbv8PAA";

export const SAVED_QUIZ = {
  title: "Week 1: redirects",
  feedback: "end",
  items: [
    "question:two-caches",
    "drill:predict-exam-11",
    "drill:fault-exam-12",
    "drill:order-all-13",
    "drill:write-exam-14",
    "scenario:mid-loop-redirect",
  ],
};
