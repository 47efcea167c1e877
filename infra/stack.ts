import { Annotations, type App, CfnOutput, Stack } from "aws-cdk-lib";
import { Api } from "./api.ts";
import { Canary } from "./canary.ts";
import { Functions } from "./functions.ts";
import { Monitoring } from "./monitoring.ts";
import type { Settings } from "./settings.ts";
import { Storage } from "./storage.ts";
import { Workflow } from "./workflow.ts";

const NO_CONTACT =
  "Set TRIP_CONTACT to an e-mail or web address: without one Wikimedia allows 10 requests a minute, about three new towns.";

export class TripPlannerStack extends Stack {
  /** `bundles` is the folder that `bundleFunctions` wrote. */
  constructor(app: App, settings: Settings, bundles: string) {
    super(app, settings.stackName, { description: "Trip Planner: one sentence becomes a checked itinerary" });
    const storage = new Storage(this);
    const functions = new Functions(this, { storage, bundles, variables: settings.variables });
    const { stateMachine } = new Workflow(this, functions, settings.mapConcurrency);
    const { restApi } = new Api(this, functions, settings.requestsPerSecond);
    new Canary(this, functions.named("canary"), restApi.url, settings.canaryMinutes);
    const { dashboard } = new Monitoring(this, { restApi, stateMachine, functions, alarmEmail: settings.alarmEmail });
    if (settings.TRIP_ONLINE && !settings.variables.TRIP_CONTACT)
      Annotations.of(this).addInfoV2("trip-planner:contact", NO_CONTACT);

    const { region } = this;
    const { token, travel, model, telemetry } = storage.secrets;
    const awsConsole = `https://${region}.console.aws.amazon.com`;
    const outputs = {
      ApiUrl: restApi.url,
      ReadToken: `aws secretsmanager get-secret-value --region ${region} --secret-id ${token.secretArn} --query SecretString --output text`,
      TokenSecret: token.secretArn,
      TravelKeysSecret: travel.secretArn,
      ModelKeysSecret: model.secretArn,
      TelemetryKeysSecret: telemetry.secretArn,
      TableName: storage.table.tableName,
      ExecutionsUrl: `${awsConsole}/states/home?region=${region}#/statemachines/view/${stateMachine.stateMachineArn}`,
      DashboardUrl: `${awsConsole}/cloudwatch/home?region=${region}#dashboards/dashboard/${dashboard.dashboardName}`,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }
}
