// The order of the workflow's states. Who runs each, and for how long, comes from the table of agents.
import { AGENT_TABLE, type StepName } from "../shared/agent/agents.ts";

type State = Record<string, unknown>;
type States = Record<string, State>;

const RETRY = {
  // A change waits until the version before it has ended.
  turn: { ErrorEquals: ["NotItsTurnError"], IntervalSeconds: 1, MaxAttempts: 150, BackoffRate: 1 },
  hopeless: {
    ErrorEquals: ["InvalidRequestError", "LimitExceededError", "UnknownDestinationError", "ConfigurationError"],
    MaxAttempts: 0,
  },
  throttled: {
    ErrorEquals: ["Lambda.TooManyRequestsException"],
    MaxAttempts: 8,
    MaxDelaySeconds: 10,
    JitterStrategy: "FULL",
    IntervalSeconds: 1,
    BackoffRate: 2,
  },
  other: { ErrorEquals: ["States.ALL"], MaxAttempts: 2, JitterStrategy: "FULL", IntervalSeconds: 1, BackoffRate: 2 },
};
const USUAL_RETRIES = [RETRY.hopeless, RETRY.throttled, RETRY.other];

const onError = (Next: string): State => ({ Catch: [{ ErrorEquals: ["States.ALL"], ResultPath: "$.error", Next }] });
const goOn = (ResultPath: string, Next: string): State => ({ ResultPath, ...onError("FailTrip"), Next });
const when = (Variable: string, Next: string): State => ({ Variable, BooleanEquals: true, Next });

function task(step: StepName, fields: State, parameters: State = {}): States {
  const agent = AGENT_TABLE.find(({ steps }) => steps?.[step]);
  return {
    [step]: {
      Type: "Task",
      Comment: agent?.steps?.[step],
      Resource: `\${${agent?.name}}`,
      Parameters: { step, "trip_id.$": "$.trip_id", ...parameters },
      TimeoutSeconds: agent?.needs.seconds,
      Retry: USUAL_RETRIES,
      ...fields,
    },
  };
}

const LANE_END = { OutputPath: "$.found", End: true };

/** The trip goes on without a specialist that fails. One that the orchestrator did not pick returns at once. */
function specialist(step: StepName, next?: StepName): States {
  const name = step.toLowerCase();
  const onward = { ResultPath: `$.found.${name}`, ...(next ? { Next: next } : LANE_END) };
  return {
    ...task(step, { ...onError(`${step}Failed`), ...onward }, { "wanted.$": `$.understood.specialists.${name}` }),
    [`${step}Failed`]: {
      Type: "Pass",
      Parameters: { summary: "Failed; the plan will be partial.", "error.$": "$.error" },
      ...onward,
    },
  };
}

const inOrder = (...states: States[]): State => {
  const all = Object.assign({}, ...states);
  return { StartAt: Object.keys(all)[0], States: all };
};

/** Errors are caught inside each iteration, so that one day's failure costs no other day. */
function eachDay(step: StepName, Comment: string, ItemsPath: string): State {
  const failed = {
    Type: "Pass",
    Comment: "The review finds the day missing.",
    Parameters: { summary: "This day could not be scheduled.", "day.$": "$.day", "error.$": "$.error.Error" },
    End: true,
  };
  const states = inOrder(task(step, { ...onError(`${step}Failed`), End: true }, { "day.$": "$.day" }), {
    [`${step}Failed`]: failed,
  });
  return {
    Type: "Map",
    Comment,
    ItemsPath,
    MaxConcurrency: 3,
    ItemSelector: { "trip_id.$": "$.trip_id", "day.$": "$$.Map.Item.Value" },
    ItemProcessor: { ProcessorConfig: { Mode: "INLINE" }, ...states },
  };
}

const keeping = (summary: string, Next: string): State => ({
  Type: "Pass",
  Result: [{ kept: { summary } }],
  ResultPath: "$.research",
  Next,
});

const EARLIER = { "earlier.$": "$.understood.earlier" };
const TO_REVIEW = { ...EARLIER, "research.$": "$.research", "days.$": "$.clusters.days" };

const DEFINITION = {
  Comment:
    "Plans one trip. States pass its id and a few lines of summary; the data is in DynamoDB. A Task outwaits Lambda's " +
    "throttling, and is tried twice more after any error that another try can mend. Written by `npm run statemachine`.",
  TimeoutSeconds: 900,
  ...inOrder(
    task("Understand", { Retry: [RETRY.turn, ...USUAL_RETRIES], ...goOn("$.understood", "HasDestination") }),
    {
      HasDestination: {
        Type: "Choice",
        Comment: "After a question or an undo the plan exists already, and a change to a day needs no new research.",
        Choices: [
          when("$.understood.same_days", "Publish"),
          when("$.understood.needs_ideas", "SuggestDestinations"),
          when("$.understood.same_budget", "KeepResearchAndBudget"),
          when("$.understood.same_research", "KeepResearch"),
        ],
        Default: "Research",
      },
      KeepResearchAndBudget: keeping(
        "The research, flights and hotels of the version before still hold.",
        "ClusterPlaces",
      ),
      KeepResearch: keeping("The research of the version before still holds.", "Budget"),
    },
    task("SuggestDestinations", goOn("$.suggested", "OnlyIdeas")),
    {
      OnlyIdeas: { Type: "Choice", Choices: [when("$.suggested.ideas_only", "Publish")], Default: "Research" },
      Research: {
        Type: "Parallel",
        Comment:
          "Three lanes, so that with their tool calls they fit in a new account's ten Lambdas. " +
          "All but RecommendPlaces may fail alone.",
        Branches: [
          inOrder(task("RecommendPlaces", { ResultPath: "$.found.places", ...LANE_END })),
          inOrder(specialist("Logistics")),
          inOrder(specialist("Weather", "Events"), specialist("Events", "Guide"), specialist("Guide")),
        ],
        ...goOn("$.research", "Budget"),
      },
    },
    task("Budget", goOn("$.budget", "ClusterPlaces")),
    task("ClusterPlaces", goOn("$.clusters", "ScheduleDays"), EARLIER),
    {
      ScheduleDays: {
        ...eachDay("ScheduleDay", "One day scheduler for each day that is new or has changed.", "$.clusters.days"),
        ...goOn("$.days", "Review"),
      },
    },
    task("Review", goOn("$.review", "IsSound"), TO_REVIEW),
    {
      IsSound: { Type: "Choice", Choices: [when("$.review.needs_repair", "RepairDays")], Default: "Publish" },
      RepairDays: {
        ...eachDay("RepairDay", "The one repair round, for the days that failed.", "$.review.days_to_repair"),
        ...goOn("$.repairs", "ReviewAgain"),
      },
    },
    task("ReviewAgain", goOn("$.review", "Publish"), TO_REVIEW),
    task("Publish", goOn("$.published", "Remember")),
    task(
      "Remember",
      { ResultPath: "$.memory", ...onError("Narrate"), Next: "Narrate" },
      { "wanted.$": "$.understood.remembers" },
    ),
    // Prose that was streamed cannot be taken back, so a narrator that began is not run again.
    task("Narrate", { Retry: [RETRY.throttled], ...onError("FinishTrip"), End: true }, { ends_trip: true }),
    task("FinishTrip", { ...onError("FailTrip"), End: true }),
    task("FailTrip", { ResultPath: "$.closed", Next: "Failed" }, { "error.$": "$.error" }),
    {
      Failed: {
        Type: "Fail",
        Error: "TripFailed",
        Cause: "The trip could not be planned. The output of FailTrip says why.",
      },
    },
  ),
};

/** The ASL file's text: indented, but with each retrier, catcher, rule and set of parameters on one line. */
export function stateMachineText(): string {
  const small = /\{\n\s*"(?:ErrorEquals|Variable|step|summary|trip_id\.\$|Mode)":.*?\n\s*\}/gs;
  return `${JSON.stringify(DEFINITION, null, 2)}\n`
    .replace(small, (object) => object.replace(/\s*\n\s*/g, " ").replace(/(?<=\[) | (?=\])/g, ""))
    .replace(/\[\n\s*(\{ .* \})\n\s*\]/g, "[$1]");
}
